"""The public data of sources.yaml, gathered into one folder, where a fit also keeps its work."""

import os
import pickle
import re
import subprocess
from functools import cache
from pathlib import Path

import yaml
from platformdirs import user_cache_path

SOURCES = yaml.safe_load(Path(__file__).with_name("sources.yaml").read_text("utf-8"))


def folder():
    return Path(os.environ.get("WINEHOST_FITTING") or user_cache_path("winehost-fitting"))


@cache
def files(source):
    """Return a source's files, by their paths in its repository. They are fetched the first time."""
    unpacked = folder() / "sources" / source
    if not unpacked.is_dir():
        _unpack(SOURCES[source], unpacked.with_suffix(".part")).rename(unpacked)
    return {
        path.relative_to(unpacked).as_posix(): path for path in sorted(unpacked.rglob("*")) if path.is_file()
    }


def kept(name, make):
    """Return what `make` gave when it last ran to its end, or else run it."""
    path = folder() / "work" / f"{name}.pickle"
    if path.exists():
        return pickle.loads(path.read_bytes())
    made = make()
    write_whole(path, pickle.dumps(made))
    return made


def write_whole(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_suffix(f".{os.getpid()}")  # a fit may be stopped at any moment
    part.write_bytes(data)
    part.replace(path)


def _unpack(source, target):
    clone = folder() / "clones" / source["repository"].replace("/", "+")
    if not clone.is_dir():
        print(f"Fetching {source['repository']} ({source['licence']})", flush=True)
        part = clone.with_name(f"{clone.name}.part")
        part.mkdir(parents=True, exist_ok=True)
        _git(part, "init", "--bare", "--quiet")
        _git(part, "fetch", "--depth=1", f"https://github.com/{source['repository']}", source["commit"])
        part.rename(clone)
    for name in _git(clone, "ls-tree", "-rz", "--name-only", source["commit"]).decode().split("\0"):
        if re.fullmatch(source["files"], name):
            write_whole(target / name, _git(clone, "cat-file", "blob", f"{source['commit']}:{name}"))
    return target


def _git(clone, *arguments):
    return subprocess.run(["git", "-C", clone, *arguments], stdout=subprocess.PIPE, check=True).stdout
