"""Decides which of the microphone's frames the ears get, and tells the evening how each reply came."""

from collections.abc import Callable
from dataclasses import replace

from winehost.evening.messages import Arrival, Expecting, Spoken, Tick
from winehost.speech.sound.echo.guard import Captured
from winehost.speech.sound.echo.likeness import FRAME
from winehost.speech.sound.samples import RATE
from winehost.turn_taking.ears import Ears
from winehost.turn_taking.programme import Attention, Programme
from winehost.understanding.meaning import Channel, Ignore, Reply
from winehost.understanding.policy import decide

# Seconds, all counted in sound heard, so that a slow recogniser shifts nothing.
_RINGING = 0.25  # speech that ends this soon after the host's was said over it, or is its echo
_LONG_RINGING = 0.5  # in a hall it may still be, so only a sure reply counts
_AFTER_THE_KEY = 0.2  # the last syllable is still on its way
_LONGEST_HOLD = 30.0  # then somebody has forgotten the talk key


class Listening:
    """Used from one thread, which the ears may block."""

    def __init__(
        self, ears: Ears, programme: Programme, deliver: Callable[[Arrival], None], push_to_talk: bool
    ) -> None:
        self._ears = ears
        self._programme = programme
        self._deliver = deliver
        self._push_to_talk = push_to_talk
        self._prompt: Expecting | None = None
        self._open = False
        self._held: list[Reply] = []
        self._now = 0.0
        self._announced_at = self._breathed_at = self._asked_at = self._key_at = self._opened_at = float(
            "-inf"
        )
        self._spoke_before_the_breath = 0.0
        self._talk_at = self._ticked_at = self._waiting_since = 0.0

    def hear(self, frame: Captured, attention: Attention) -> None:
        """Take a frame, with what the host was doing when it arrived."""
        self._now += FRAME / RATE
        prompt = attention.prompt
        if prompt is None or prompt is not self._programme.prompt:
            self._programme.set_guest_speaking(False)
            return
        if prompt is not self._prompt:
            self._arm(prompt)

        talking = attention.stage in ("announcing", "asking") or frame.host_audible
        if attention.stage == "announcing":
            self._announced_at = self._now
        if attention.stage == "breathing":
            self._spoke_before_the_breath = self._announced_at
            self._breathed_at = self._waiting_since = self._ticked_at = self._now
        if talking:
            self._asked_at = self._waiting_since = self._ticked_at = self._now
            self._ears.note_the_question()

        if self._push_to_talk:
            self._hear_by_key(frame, prompt, attention.key_down, talking)
        elif frame.cancelled or not talking:
            self._hear_freely(frame, prompt)
        elif self._open:
            self._open = False
            self._ears.expect(prompt.expected)  # drop what is half heard, since it may be the host itself

        speaking = self._open and self._ears.speaking
        self._programme.set_guest_speaking(speaking and not talking)
        if speaking or talking:
            self._talk_at = self._now
        if self._now - self._ticked_at >= 1 and not attention.key_down:
            self._ticked_at = self._now
            waited, quiet = self._now - self._waiting_since, self._now - self._talk_at
            self._deliver(Tick(prompt.serial, waited, quiet, self._ears.too_loud and not self._push_to_talk))

    def _arm(self, prompt: Expecting) -> None:
        self._ears.expect(prompt.expected)
        self._prompt, self._held, self._open = prompt, [], False
        self._waiting_since = self._ticked_at = self._talk_at = self._now
        self._key_at = float("-inf")

    def _hear_freely(self, frame: Captured, prompt: Expecting) -> None:
        self._open = True
        for reply in self._ears.feed(frame.sound):
            channel = (
                self._channel(self._now - reply.ago) if reply.channel is Channel.SPOKEN else reply.channel
            )
            self._deliver(Spoken(replace(reply, channel=channel), prompt.serial))

    def _channel(self, ended: float) -> Channel:
        if self._spoke_before_the_breath + _RINGING <= ended <= self._breathed_at:
            return Channel.IN_A_BREATH
        if ended < self._announced_at + _RINGING:
            return Channel.OVER_AN_ANNOUNCEMENT
        return Channel.OVER_A_QUESTION if ended < self._asked_at + _LONG_RINGING else Channel.SPOKEN

    def _hear_by_key(self, frame: Captured, prompt: Expecting, key_down: bool, talking: bool) -> None:
        if key_down:
            self._key_at = self._now
        if self._now - self._key_at <= _AFTER_THE_KEY:
            if not self._open:
                self._open, self._opened_at = True, self._now
            if frame.cancelled or not talking:
                self._held += self._ears.feed(frame.sound)
            if self._now - self._opened_at > _LONGEST_HOLD:
                self._programme.set_key(False)
        elif self._open:
            held, self._held, self._open = self._held + self._ears.finish(), [], False
            # A correction takes the last thing said, but a remark after the reply does not.
            said = [replace(reply, channel=Channel.SPOKEN) for reply in held]
            meant = [reply for reply in said if not isinstance(decide(reply, prompt.expected), Ignore)]
            if said:
                self._deliver(Spoken(replace((meant or said)[-1], channel=Channel.TALK_KEY), prompt.serial))
