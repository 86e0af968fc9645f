"""The chance that a span says each guess, from what one or two models made of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np

from winehost.speech.recognition import clues
from winehost.speech.recognition.network import Inputs, Network, Numbers, as_rows, network
from winehost.speech.recognition.readings import ONLY_BY_THE_KEY, Guess, Reading
from winehost.speech.recognition.sound_reader import HeardSounds
from winehost.words.sounds import usual_sounds

# Each has a network of its own: the default ears, the best ears, and any other size of Whisper.
Kind = Literal["default", "best", "untuned"]

_MOST_TRIED = 5  # beside the transcripts, since each takes Whisper's time
_HOPELESS = 22  # so far behind the rival by its sounds, as a log, a guess is not tried
# None of these measures has a liking for common words, so each is a fair match between guess and rival.
_OVER_THE_RIVAL = ("sounds over the rival", "gain over the rival", "letters over the rival")


class Opinion(Protocol):
    """What one model made of a span."""

    def clues(self, guesses: Sequence[Guess]) -> Inputs: ...


@dataclass(frozen=True)
class Evidence:
    kind: Kind
    seconds: float
    wide: bool
    opinions: tuple[Opinion, ...]
    sounds: HeardSounds | None

    def readings(self, guesses: Sequence[Guess]) -> list[Reading]:
        if not guesses:
            return []
        tried = self.worth_trying(guesses)
        return readings(tried, self.clues(tried), self.kind, network)

    def worth_trying(self, guesses: Sequence[Guess]) -> list[Guess]:
        """Keep the transcripts, with the rival still first, and the few others that fit the sounds best."""
        fits = (
            self._fits(guesses) if self.sounds else np.array([_HOPELESS * each.nearness for each in guesses])
        )
        written = [at for at, guess in enumerate(guesses) if at == 0 or guess.source == "written"]
        others = [at for at in range(len(guesses)) if at not in written and fits[at] > fits[0] - _HOPELESS]
        others.sort(key=lambda at: -fits[at] - guesses[at].odds)
        return [guesses[at] for at in (*written, *others[:_MOST_TRIED])]

    def clues(self, guesses: Sequence[Guess]) -> Inputs:
        found = clues.about(guesses, self.seconds, self.wide)
        for opinion in self.opinions:
            found |= opinion.clues(guesses)
        if sounds := self.sounds:
            found |= clues.from_scores(
                "sounds", guesses, self._fits(guesses), sounds.score([sounds.likeliest])[0]
            )
        return found

    def _fits(self, guesses: Sequence[Guess]) -> Numbers:
        assert self.sounds
        return clues.in_their_best_way(guesses, usual_sounds, self.sounds.score)


def readings(
    guesses: Sequence[Guess], found: Inputs, kind: Kind, fitted: Callable[[str], Network]
) -> list[Reading]:
    """Return the likeliest first. What they leave of 1 is the chance that it was none of them."""
    # The best ears' network learns from fewer scenes, so the default one has an equal say.
    networks = [fitted(kind), fitted("default")] if kind == "best" else [fitted(kind)]

    def weighed(inputs: Inputs) -> Numbers:
        return np.asarray(np.mean([each.log_odds(inputs)[:, 0] for each in networks], axis=0))

    log_odds = weighed(found)
    # The network does not take a guess's odds at face value, so it is asked what knowing the key was worth.
    blind = weighed(found | {"odds": [guess.odds - guess.favour for guess in guesses]})
    favours = [
        guess.favour if guess.favour in (0, ONLY_BY_THE_KEY) else float(log_odds[at] - blind[at])
        for at, guess in enumerate(guesses)
    ]
    odds = np.exp(log_odds.clip(-40, 40))
    chances = odds / (1 + odds.sum())
    supports = as_rows([found[measure] for measure in _OVER_THE_RIVAL if measure in found]).max(axis=1)
    read = [
        Reading(guess.text, float(chances[at]), favours[at], float(supports[at]), freely_heard=at == 0)
        for at, guess in enumerate(guesses)
    ]
    return sorted(read, key=lambda reading: -reading.confidence)
