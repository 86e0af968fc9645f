"""The conversation: it waits for a reply, asks the policy what to do with it, and moves to the next state."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue

from winehost.evening import messages as m
from winehost.evening import names, seconding, states
from winehost.evening.announcer import Announcer
from winehost.evening.asking_again import after_a_miss
from winehost.evening.commands import Commands
from winehost.evening.part import Part
from winehost.evening.saving import Saving
from winehost.evening.silence import Silence
from winehost.evening.states import Anew, Asking, Offer, Open, Over, State, Turn
from winehost.games.moves import Move, Refusal
from winehost.hosting.lines import line
from winehost.hosting.prompt import Again, Changed, FollowUp, Outcome, Prompt, Quit, TakeBack
from winehost.hosting.reports import refused
from winehost.understanding.calling import answers_to_its_name
from winehost.understanding.meaning import (
    Accept,
    AskAgain,
    AskMore,
    Confirm,
    Expected,
    Ignore,
    Meaning,
    Reply,
    Understanding,
)
from winehost.understanding.phrases import commands
from winehost.words.text import printable


class Conversation:
    def __init__(
        self,
        inbox: SimpleQueue[m.Arrival],
        announcer: Announcer,
        commands: Commands,
        listener: m.Listener | None = None,
    ) -> None:
        self.announcer = announcer
        self.saving = Saving(announcer)
        self._inbox = inbox
        self._commands = commands
        self._listener = listener
        self._state: State = Over()
        self._waiting = m.Waiting(0, "", None, ())
        self._expected = Expected()
        self._asked_at = 0.0
        self._told_of_the_din = False

    def hold(self, part: Part, rejoining: bool = False) -> bool:
        """Talk a part through to its end. Return False if the evening ends first."""
        self._part, self._done = part, False
        self.announcer.lines.brief = bool(part.choices.get("brief"))
        self._follow(Changed(went_back=rejoining))
        while not self._done and not isinstance(self._state, Over):
            # Without a timeout, Ctrl-C would not get through on Windows.
            with suppress(Empty):
                self._take(self._inbox.get(timeout=1), self._state)
            self._tick_without_ears()
            self.saving.write()  # a full disk may have room again
        return self._done

    def _tick_without_ears(self) -> None:
        """The ears count the seconds. With none, a prompt that lapses would wait for good."""
        if not (self._listener or self._done or isinstance(self._state, Over)) and self._state.prompt.lapses:
            self._take(m.Tick(self._waiting.serial, time.monotonic() - self._asked_at, 0), self._state)

    def _take(self, arrival: m.Arrival, state: Open) -> None:
        serial, seats = self._waiting.serial, self._waiting.seats
        match arrival:
            case m.Closed():
                self._go(Quit())
            case m.Notice(text):
                self._follow(Again([text]))
            case m.Typed(text, seat) if seat is None or (arrival.serial == serial and seat in seats):
                self._hear(Reply.typed(text), state, seat)
            case m.Typed(text, str(seat)) if arrival.serial == serial:
                self._hear_out_of_turn(text, state, seat)
            case m.HandedIn(text, seat):
                self._part.hand_in(seat, arrival.serial, text)
            case m.Arrived(name):
                self.announcer.sender = None
                wrong = names.fault(name, self._part.table.guests)
                self._follow(Again([wrong]) if wrong else Move("join", name), "join")
            case m.Spoken(reply) if arrival.serial == serial:
                self._hear(reply, state)
            case m.Tapped(move, seat) if arrival.serial == serial and seat in seats:
                self.announcer.sender = seat
                self._follow(move)
            case m.Tick(too_loud=True) if arrival.serial == serial and self._may_tell_of_the_din(
                state.prompt
            ):
                self._told_of_the_din = True
                cure = line("too_loud", name=self._expected.host_name)
                self._go(Again(asking=[cure, state.prompt.again]))
            case m.Tick() if arrival.serial == serial:
                match self._silence.breaks(arrival, state.prompt, seats):
                    case Confirm() as mentioned:
                        self._act(mentioned, state, True, None)
                    case Meaning() as meaning:
                        self.announcer.sender = None
                        self._accept(meaning, state)
                    case Again() as again:
                        self._go(again)

    def _may_tell_of_the_din(self, prompt: Prompt) -> bool:
        """Once an evening, and not where people are meant to be talking among themselves."""
        is_waiting_for_one = bool(prompt.player) and not (self._expected.needs_final or prompt.lapses)
        return is_waiting_for_one and not self._told_of_the_din and answers_to_its_name(self._expected)

    def _hear(self, reply: Reply, state: Open, sender: str | None = None) -> None:
        # The matcher is slow to import, and the first prompt should not wait for it.
        from winehost.understanding.policy import decide

        decided = decide(reply, self._expected)
        conferring = self._part.limits.for_a_room and state.prompt.ask == "question"
        if conferring and reply.by_ear and isinstance(decided, AskAgain) and not decided.why:
            # The teams write their answers down, so there is nothing to ask for again.
            decided = Ignore(decided.heard, maybe_for_the_host=True)
        if isinstance(decided, Ignore):
            self._silence.passes_over(decided, self._expected.needs_final)
        elif state.prompt.secret:
            hushed = Accept("", decided.meaning) if isinstance(decided, Accept) else AskAgain("")
            self._act(hushed, state, reply.by_ear, sender)
        else:
            self._act(decided, state, reply.by_ear, sender)

    def _hear_out_of_turn(self, text: str, state: Open, sender: str) -> None:
        """Only a command counts, and nothing else is shown, since it could be a prompt to whoever is up."""
        from winehost.understanding.policy import decide

        decided = decide(Reply.typed(text), Expected(players=self._part.table.names, player=sender))
        asked_for = state.prompt.expected.intents
        if isinstance(decided, Accept) and decided.meaning.intent in set(commands()) - set(asked_for):
            self._act(replace(decided, heard=""), state, False, sender)
        else:
            self.announcer.tell(m.Whispered(line("out_of_turn"), sender))

    def _act(self, decided: Understanding, state: Open, by_ear: bool, sender: str | None) -> None:
        announcer = self.announcer
        announcer.by_ear, announcer.sender = by_ear, sender
        announcer.tell(m.Heard(printable(decided.heard), by_ear, sender))
        announcer.heard.extend(filter(None, [decided.heard]))
        self._silence.broken()
        match decided:
            case Accept(meaning=meaning):
                if meaning.intent == "key":
                    announcer.tell(m.Say("", cue="key"))
                self._accept(replace(meaning, by_ear=by_ear), state)
            case Confirm(meaning=meaning):
                self._go(Offer(replace(meaning, by_ear=by_ear), self._expected.needs_final))
            case AskMore(part=part):
                self._state = state.under if isinstance(state, states.Confirming) else state
                self._go(Again(asking=[line("ask_more", part=part)]))
            case AskAgain(why=why):
                self._misses += not why
                self._go(
                    Again(
                        asking=after_a_miss(
                            state.prompt, why, self._misses, announcer, self._part.table.names
                        )
                    )
                )

    def _accept(self, meaning: Meaning, state: Open) -> None:
        self._misses = 0
        self._state, meaning, then = states.replied(state, meaning)
        # A command's question may lead to another, which is still that command's.
        command = next(
            (
                each
                for each in states.commands_asking(state)
                if each not in states.commands_asking(self._state)
            ),
            "",
        )
        try:
            if then:
                self.announcer.last_said = []
                self._follow(then(meaning), command)
            elif meaning.intent in states.commands_asking(self._state):
                self._follow(Again())  # or "quit" upon "quit" would pile up without end
            else:
                self._follow(self._commands.obey(meaning, self._state, self._part), meaning.intent)
        except Refusal as refusal:
            self._follow(Again([refused(refusal)]))

    def _follow(self, outcome: Outcome | Turn, command: str = "") -> None:
        if isinstance(outcome, Move | TakeBack | Quit):
            outcome = self._seconded(outcome)
        match outcome:
            case Move() | TakeBack():
                try:
                    self._part.play(outcome)
                except Refusal as refusal:
                    self._follow(Again([refused(refusal)]))
                else:
                    self._follow(Changed(went_back=isinstance(outcome, TakeBack)), command)
            case Changed(went_back):
                self._ask_anew(went_back, interrupted=bool(command))
            case Quit():
                self.announcer.say(line("goodbye"))
                self._go(outcome)
            case Again(lines):
                self.announcer.say(*lines)
                self._go(outcome)
            case FollowUp(prompt, then):
                self._silence, self._misses = Silence(), 0
                if command == "quit":  # while there is still time to make room
                    self.saving.write()
                    self.announcer.say(*self.saving.unsaved())
                if prompt.ask == "yes_no" and not prompt.player and prompt.seats is None:
                    # It is for whoever was asked last, or has just asked for something out of turn.
                    seats = tuple(dict.fromkeys(filter(None, (*self._waiting.seats, self.announcer.sender))))
                    prompt = replace(prompt, player=self._waiting.player, seats=seats)
                self._go(FollowUp(prompt, then), command)
            case _:
                self._go(outcome)

    def _seconded(self, change: Move | TakeBack | Quit) -> Outcome:
        def agreed() -> Outcome:
            self.announcer.sender = None
            return change

        sender = self.announcer.sender
        return (sender and seconding.request(change, sender, self._part, agreed)) or change

    def _ask_anew(self, went_back: bool, interrupted: bool) -> None:
        part, prompt = self._part, self._part.prompt()
        if prompt is None:
            self._done = True
            return
        lines = prompt.lines
        if went_back:
            lines = prompt.whole or (*prompt.bearings, prompt.again)
        elif interrupted and _same_question([*states.layers(self._state)][-1].prompt, prompt):
            lines = (prompt.again,)
        self._silence, self._misses = Silence(), 0
        self._go(Anew(Asking(prompt, lambda meaning: part.reply(meaning, prompt)), lines))

    def _go(self, turn: Turn, command: str = "") -> None:
        self._state, lines = states.go(self._state, turn, command)
        if not isinstance(self._state, Over):
            self._ask(self._state.prompt, lines)

    def _ask(self, prompt: Prompt, lines: Sequence[str]) -> None:
        self.saving.save()
        if bool(prompt.expected.keys) != bool(self._expected.keys):
            self.announcer.tell(m.SecretKeys(bool(prompt.expected.keys)))  # first, or a quick key would show
        self.announcer.lines.brief = bool(self._part.choices.get("brief"))
        self._expected = replace(_expected(prompt, self._part), host_name=self._commands.host_name)
        self._waiting = _waiting(prompt, self._part, self._waiting.serial + 1)
        self._asked_at = time.monotonic()
        self.announcer.ask(lines)
        if self._listener:
            likely = tuple(self._part.likely_lines())
            self._listener.expect(m.Expecting(self._waiting.serial, self._expected, likely))
        self.announcer.tell(self._waiting)


def _expected(prompt: Prompt, part: Part) -> Expected:
    """Add what no prompt knows: everyone's name, and the question's key."""
    answers, question = prompt.expected.answers, part.question
    if answers and question:
        final = answers.needs_final or bool(part.choices.get("final_answers"))
        answers = replace(
            answers,
            key=question.answer,
            accept=question.accept,
            rivals=question.wrong,
            question=question.text,
            needs_final=final,
        )
    circle = prompt.expected.circle or part.table.present
    any_name = part.limits.for_a_room and prompt.ask == "name"
    return replace(
        prompt.expected,
        any_name=any_name,
        players=part.table.names,
        player=prompt.player or "",
        circle=circle,
        answers=answers,
    )


def _waiting(prompt: Prompt, part: Part, serial: int) -> m.Waiting:
    seats = (
        prompt.seats
        if prompt.seats is not None
        else (prompt.player,)
        if prompt.player
        else part.table.staying
    )
    seats = tuple(seat for seat in seats if seat not in part.table.house)
    options = prompt.options if prompt.ask == "choice" else ()
    seated = tuple(seat for seat in part.table.staying if seat not in part.table.house)
    return m.Waiting(serial, prompt.ask, prompt.player, prompt.hints, options, seats, seated, part.confided())


def _same_question(one: Prompt, other: Prompt) -> bool:
    return (one.ask, one.player, one.whole, one.again) == (other.ask, other.player, other.whole, other.again)
