"""When a silence makes the host speak."""

from dataclasses import dataclass

from winehost.evening.messages import Tick
from winehost.hosting.lines import line
from winehost.hosting.prompt import Again, Prompt
from winehost.understanding.meaning import AskAgain, Confirm, Ignore, Meaning

# Seconds of quiet
CONFERRED = 2.5
MEANT_FOR_THE_HOST = 5
NUDGE = 45
PAUSE = 120
# Seconds of waiting, however loud the room
NUDGE_OVER_TALK = 150


@dataclass
class Silence:
    """What has gone unanswered at one prompt."""

    mentioned: Confirm | None = None  # an answer named while people confer
    ignored: bool = False
    reassured: bool = False
    nudged: bool = False

    def broken(self) -> None:
        self.mentioned, self.ignored, self.nudged = None, False, False

    def passes_over(self, ignored: Ignore, conferring: bool) -> None:
        """Later talk overtakes what went before, but for an answer that people are still conferring about."""
        self.ignored = ignored.maybe_for_the_host
        if ignored.mentioned:
            self.mentioned = Confirm(ignored.heard, ignored.mentioned)
        elif not conferring:
            self.mentioned = None

    def owes(self, quiet: float) -> Confirm | AskAgain | None:
        """Return what a guest who was passed over is owed, now that the room has been quiet for so long."""
        if (mentioned := self.mentioned) and quiet >= CONFERRED:
            self.broken()
            return mentioned
        if self.ignored and not self.reassured and quiet >= MEANT_FOR_THE_HOST:
            self.reassured = True
            return AskAgain("")
        return None

    def breaks(self, tick: Tick, prompt: Prompt, seats: tuple[str, ...]) -> Confirm | Meaning | Again | None:
        """Return what the silence now calls for: a confirmation, a reply on the table's behalf, or lines."""
        quiet = min(tick.quiet, tick.waited)
        if prompt.ask == "paused":
            return None
        if prompt.lapses:
            return Meaning(prompt.expected.intents[0]) if tick.waited >= prompt.lapses else None
        match self.owes(quiet):
            case Confirm() as mentioned:
                return mentioned
            case AskAgain() if prompt.player and prompt.player in seats:
                return Again(asking=[line("still_with_you", player=prompt.player)])
            case AskAgain():
                return Again()
        if not self.nudged and (quiet >= NUDGE or tick.waited >= NUDGE_OVER_TALK):
            self.nudged = True
            return Again(asking=[line("nudge"), prompt.again])
        if quiet >= PAUSE:
            self.broken()
            return Meaning("pause")
        return None
