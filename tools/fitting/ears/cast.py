"""All the takes for one purpose, made on every core and kept in batches."""

import multiprocessing
import os
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial

from tools.fitting.ears import takes
from tools.fitting.sources import SOURCES, files, kept

LINES = {"tuning": 3000, "streams": 2000}
CHATS = {"tuning": 150, "streams": 120}
BATCH = 50


@dataclass(frozen=True)
class Cast:
    lines: list  # takes of the script
    chats: list  # each a list of takes, in the order in which they were said
    people: dict  # each real speaker's sentences and phrases
    words: list  # real people's single words


def workers():
    os.environ |= {"ORT_DISABLE_TELEMETRY": "1", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
    return ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn"))


def in_batches(name, work, jobs, each=map, size=BATCH):
    """Return the result of the work for each job. A batch that has been done once is not done again."""
    jobs = list(jobs)
    batches = [(f"{name}/{at}", work, jobs[at : at + size]) for at in range(0, len(jobs), size)]
    return [result for batch in each(_batch, batches) for result in batch]


def gather():
    for source in SOURCES:
        files(source)
    with workers() as pool:
        for purpose in LINES:
            _cast(purpose, pool.map)


@cache
def cast(purpose):
    return _cast(purpose, map)


def _cast(purpose, each):
    lines = in_batches(f"{purpose} lines", partial(takes.scripted, purpose), range(LINES[purpose]), each)
    chats = in_batches(f"{purpose} chats", partial(takes.chat, purpose), range(CHATS[purpose]), each, 5)
    readers = in_batches("readers", takes.reader, files("readers"), each, 10)
    people = defaultdict(list)
    for take in (*(take for phrases in readers for take in phrases), *kept("learners", takes.learners)):
        if takes.purpose_of(take.voice) == purpose:
            people[take.voice].append(take)
    words = [take for take in kept("words", takes.single_words) if takes.purpose_of(take.voice) == purpose]
    return Cast(lines, chats, dict(people), words)


def _batch(batch):
    name, work, jobs = batch
    return kept(name, lambda: [work(job) for job in jobs])
