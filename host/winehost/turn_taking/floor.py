"""The floor: whether people are talking, and so whether the host may ask them anything.

Nobody likes to be interrupted by a machine. So "Did you say Barolo?" waits for a lull, and is dropped if the
talk has moved on by then.
"""

from collections import deque
from dataclasses import replace

from winehost.speech.recognition.boundaries import frames
from winehost.understanding.meaning import Channel, Reply

A_BREATH, _A_LULL = frames(0.7), frames(0.9)  # of quiet
_OVERTAKEN = frames(1.0)  # of talk, since the reply that the host would ask about
_A_WHILE, _TOO_LOUD = frames(40), 0.6  # and the share of it that is talk


class Floor:
    """It is told of every frame, and keeps at most one reply that the host would ask about."""

    def __init__(self) -> None:
        self._lately: deque[bool] = deque(maxlen=_A_WHILE)
        self.clear()

    @property
    def is_taken(self) -> bool:
        """Whether someone is talking, or has paused and may go on."""
        return self._quiet < A_BREATH or self._held is not None

    @property
    def is_too_loud(self) -> bool:
        """Whether the table has talked for a good while, and the host has made nothing of it."""
        return len(self._lately) == _A_WHILE and sum(self._lately) >= _TOO_LOUD * _A_WHILE

    def clear(self) -> None:
        """The host has taken a reply, or asks something new."""
        self._held: Reply | None = None
        self._quiet, self._talk = _A_LULL, 0
        self._lately.clear()

    def note(self, speaking: bool) -> None:
        self._lately.append(speaking)
        self._quiet = 0 if speaking else self._quiet + 1
        self._talk += speaking

    def hold(self, reply: Reply | None) -> None:
        """Keep this reply until there is a lull, in place of any other."""
        self._held, self._talk = reply, 0

    def release(self) -> list[Reply]:
        """Return the reply that is kept, once the host may ask about it or no longer should."""
        held = self._held
        if held and self._talk >= _OVERTAKEN:
            self._held = None
            return [replace(held, channel=Channel.OVERTAKEN)]
        if held and self._quiet >= _A_LULL:
            self._held = None
            return [held]
        return []
