"""What goes into a recogniser's weighing, and what comes out. Light enough for text play."""

from dataclasses import dataclass
from typing import Literal

# Stands in a reading for speech that is none of the phrases. It is never skipped: it may have been "don't".
UNKNOWN = "[unk]"
ONLY_BY_THE_KEY = 99.0  # as a favour: a host who did not know the answer would never have guessed this

# A usual wording of a reply; a transcript that is a reply; the same with one misheard term put right; and a
# transcript that is no reply.
Source = Literal["stock", "written", "mended", "talk"]


@dataclass(frozen=True)
class Guess:
    """A sentence that is worth trying against the sound."""

    text: str
    likeness: float  # to the transcripts, by sound, from 0 to 1
    odds: float  # how often it is said, as a log: 0 for a reply that the host asked for, less for others
    framing: int = 0  # how many of its letters only frame the reply, as in "I think it's"
    source: Source = "stock"
    nearness: float = 1  # its likeness to the transcripts and to the sounds that were heard, together
    favour: float = 0  # how much of its odds it owes to knowing the key
    contested: bool = False  # the transcript is plain English, and says something else
    called: bool = False  # it follows the host's name


@dataclass(frozen=True)
class Reading:
    text: str
    confidence: float  # the chance that this is what was said
    favour: float = 0  # as in its guess
    support: float = 0  # how much better the sound bears it out than what was freely heard, as a log
    freely_heard: bool = True  # the recogniser wrote it with no guess in mind


@dataclass(frozen=True)
class Around:
    """What the sound alone tells of a span, at one moment after it. In seconds and decibels."""

    seconds: float
    opening: float  # the chance that a voice begins where the span does
    closing: float  # and that it ends there
    voiced: float  # the share of it that Silero takes for speech
    same_voice_within: float  # the chance that the speaker pauses in it
    new_voice_within: float  # the chance that it holds two people's words
    gap_before: float
    same_voice_before: float
    talk_lately: float  # the share of the last seconds in which somebody spoke
    over_the_room: float
    over_the_talk: float
    over_just_before: float
    waited: float  # since it ended
    gap_after: float
    talk_after: float  # the share of the time since
    same_voice_after: float  # the speaker has gone on
    new_voice_after: float  # somebody has answered them, or taken up the talk
    over_what_follows: float
    rising_again: float  # the latest sound, over the quietest since the span
