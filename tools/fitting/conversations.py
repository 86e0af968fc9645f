"""Everyday talk as people really had it: who said what, and after how long a gap."""

import re
from dataclasses import dataclass
from functools import cache
from zlib import crc32

from tools.fitting.sources import SOURCES, files

# Each conversation serves one purpose, so that no network is weighed on talk that another has learnt.
PURPOSES = ("meanings", "meanings", "tuning", "streams")
_TIMED = re.compile(r"(?:\*(?P<who>\w+):)?\s+(?P<words>[^•]*)•(?P<start>\d+)_(?P<end>\d+)•")
_LONGEST = 110  # letters


@dataclass(frozen=True)
class Remark:
    who: str
    words: str
    gap: float  # seconds since the remark before


@cache
def conversations(purpose):
    found = []
    for name, path in files("conversations").items():
        if _purpose(name, text := path.read_text("utf-8")) == purpose:
            found.append(list(_remarks(text)))
    return [remarks for remarks in found if len(remarks) >= 20]


def _purpose(name, text):
    situation = " ".join(re.findall(r"@Situation:(.*)", text)).lower()
    if re.search(SOURCES["conversations"]["never"], situation):
        return "measuring"
    return PURPOSES[crc32(name.encode()) % len(PURPOSES)]


def _remarks(text):
    who, ended = "", 0
    for line in filter(None, map(_TIMED.match, text.splitlines())):
        who, words = line["who"] or who, " ".join(line["words"].split())
        gap, ended = (int(line["start"]) - ended) / 1000, int(line["end"])
        # Brackets stand for what the transcriber could not make out.
        if re.fullmatch(r"[A-Za-z][A-Za-z0-9 ,.'?!-]*", words) and len(words) <= _LONGEST:
            yield Remark(who, words, gap)
