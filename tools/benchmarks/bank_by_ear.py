"""Speaks every right answer and every option of the bank through the recogniser, in quiet.

python -m tools.benchmarks.bank_by_ear [--every N] [--matching TEXT ...] [--frame "{}."]

Each is said once, by a synthetic guest whose voice nothing was fitted on, and in a short sentence, since
these voices can stutter or babble over a lone word. It is understood if a game would take it at once for what
was said. One that is not is also given to the other voices. That leaves the figure as it is, but tells a word
that needs rewording from a slip of one voice.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from random import Random
from tempfile import TemporaryDirectory, mkdtemp

from tests.support.voices import SteadyGuests, in_room
from winehost.hosting.wines.prompts import QUESTION_INTENTS
from winehost.quiz.bank import bank
from winehost.speech.recognition.whisper.recogniser import load
from winehost.turn_taking.ears import Ears
from winehost.understanding.meaning import Accept, Answers, Confirm, Expected
from winehost.understanding.policy import decide


def expected_at(question):
    options = [] if question.is_open else [question.answer, *question.wrong]
    Random(question.text).shuffle(options)
    answers = Answers(tuple(options), question.answer, question.accept, question.wrong)
    return Expected(QUESTION_INTENTS, ("Anna", "Ben", "Priya"), answers)


def outcome(heard, said, question):
    def fits(meaning):
        return meaning.intent == "answer" and (meaning.right if question.is_open else meaning.text == said)

    for reply in heard:
        if isinstance(reply, Accept):
            return "understood" if fits(reply.meaning) else "mistaken"
    confirmed = any(isinstance(reply, Confirm) and fits(reply.meaning) for reply in heard)
    return "confirmed" if confirmed else "missed"


@cache
def ears_and_guests(scratch):
    return Ears(load(None, threads=1)), SteadyGuests(mkdtemp(dir=scratch))


def try_question(question, flags, scratch):
    """Return, for each of its answers, the tries: each a voice, an outcome and the words heard."""
    ears, guests = ears_and_guests(scratch)
    expected, tries = expected_at(question), {}

    def attempt(said, voice):
        ears.expect(expected)
        sound = in_room(guests.say(flags.frame.format(said), voice), 0, None, None, None)
        heard = [decide(reply, expected) for reply in ears.feed(sound) + ears.finish()]
        return voice, outcome(heard, said, question), repr(" / ".join(reply.heard for reply in heard))

    for said in expected.answers.options or [question.answer]:
        first = Random(said).choice(flags.voices)
        tries[said] = [attempt(said, first)]
        if tries[said][0][1] != "understood":
            tries[said] += [attempt(said, voice) for voice in flags.voices if voice != first]
    return tries


def shares(tally):
    parts = (f"{result} {100 * count / tally.total():.1f} %" for result, count in tally.most_common())
    return f"{tally.total()} answers and options: {', '.join(parts)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take every Nth question only")
    parser.add_argument("--matching", nargs="+", default=[""], help="only questions that hold one of these")
    parser.add_argument("--voices", nargs="+", default=["kristin", "norman", "cori"])
    parser.add_argument("--frame", default="I'll say {}.", help="the words around each")
    flags = parser.parse_args()
    questions = [each for each in bank() if any(text in each.text for text in flags.matching)][:: flags.every]
    tallies = {voice: Counter() for voice in flags.voices}
    with TemporaryDirectory() as scratch, ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        found = pool.map(partial(try_question, flags=flags, scratch=scratch), questions)
        for question, answers in zip(questions, found, strict=True):
            for said, tries in answers.items():
                voice, result, _ = tries[0]
                tallies[voice][result] += 1
                failed = [" ".join(each) for each in tries if each[1] != "understood"]
                if failed:
                    print(f"{len(failed)} of {len(tries)}: {said!r}", *failed, question.text, sep="; ")
    for voice, tally in tallies.items():
        print(f"{voice}, {shares(tally)}")
    print(f"In all, {shares(sum(tallies.values(), Counter()))}")


if __name__ == "__main__":
    main()
