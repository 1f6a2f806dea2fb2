"""One person's connection to a host: it gives that seat's frames, and takes its answers."""

from collections.abc import Callable
from concurrent.futures import Future
from copy import deepcopy
from functools import partial
from math import inf
from typing import Any

from builder.engine.decisions import Answer, Decision, Pick
from builder.engine.words import sentences, who
from builder.engine.zones import Zone
from builder.live import hints, news
from builder.live.absence import Absence, on_offer
from builder.live.frames import frame_of
from builder.live.host import Host
from builder.live.seat_feed import SeatFeed
from builder.live.wording import Wording
from builder.tables.commentary import round_name
from builder.tables.frame import ENTER, SPACE, Frame, FrameTimer, Prompt, PromptButton, Veil
from builder.tables.prompts import option_id
from builder.tables.screen import Tip, Touched

NEXT_ROUND, PAUSE, RESUME = "next-round", "pause", "resume"
HINT, LET_A_BOT_FINISH, STIR = "hint", "let-a-bot-finish", "stir"


class SeatConnection:
    """`seat` None is an onlooker, who sees every hand only if the host `shows_all_hands`.

    With `teaching`, the first round is the table's lesson. With `as_you`, the seat is "You".
    """

    def __init__(
        self, host: Host, seat: int | None, teaching: bool = False, as_you: bool = True
    ) -> None:
        if seat is not None and seat not in host.people:
            raise ValueError(f"no person sits in seat {seat}")
        self._host, self.seat, self._teaching = host, seat, teaching
        rules = host.match.rules
        wording = Wording(host.look, rules.players, seat if as_you else None, host.names)
        self.feed = SeatFeed(rules, wording, seat, all_seeing=host.shows_all_hands)
        self._has_moved = False
        self._seen_on_offer: set[object] = set()
        self._absence: Absence | None = None
        self._summary = ("", 0)
        """Of an absence, and how many lines had been told then. It stays until the next."""
        self._hint: tuple[Decision, Future[Answer]] | None = None

    @property
    def awaits_hint(self) -> bool:
        hint = self._hint
        return hint is not None and hint[0] is self._decision and not hint[1].done()

    @property
    def has_secrets(self) -> bool:
        """Whether its frame may show anything that the others must not see."""
        self._look()
        decision = self._decision
        if decision and not self._host.is_a_move(decision):
            return True
        return any(e.seen_by is not None and e.type != "choice" for e in self.feed.seen)

    def stamp(self) -> object:
        """It changes whenever the frame may have, other than with time, and at no secret event."""
        host, feed, decision = self._host, self.feed, self._decision
        feed.watch(host.match.events[feed.offered : host.shown])
        hint = self._hint and self._hint[1].done()
        state = host.begun, host.settled, host.paused, host.thinking, host.real_faces
        return len(feed.seen), decision, hint, state, host.to_move()

    @property
    def now(self) -> int:
        """The time that its frame would show."""
        return self._host.now_for(self.feed.seen[-1] if self.feed.seen else None)

    @property
    def changes_at(self) -> float:
        """Until then its last frame differs from a new one only in `now`, if the stamp holds."""
        return self.feed.next_change.at

    def frame(self) -> Frame:
        host, feed, decision = self._host, self.feed, self._decision
        feed.next_change.at = inf
        now, zones = self._look()
        self._seen_on_offer |= on_offer(feed, zones)
        asked = host.to_move()
        if decision and decision.pick is not Pick.ACTION:
            asked.append(decision.seat)
        frame = frame_of(feed, now, zones, host.players, asked)
        tip = self._tip(now, decision)
        host.paces[self] = tip.pace
        if not host.begun:
            frame["status"] = "not-begun"
        befell = "" if frame["reveal"] else news.done_to_viewer(feed.scene(now, decision))
        if befell:
            frame["cues"]["news"] = feed.wording.say(befell)
        if self._summary[0] and self._summary[1] == feed.lines_told:
            frame["cues"]["news"] = self._summary[0]
        if host.deadline is not None:
            frame["cues"]["timer"] = FrameTimer(until=host.deadline, text="")
        if host.paused:
            resume = PromptButton(label="Play on", key=SPACE, command=RESUME, primary=True)
            prompt = Prompt(text="Paused.", buttons=[resume])
            return {**frame, "prompt": prompt, "veil": self._pause_veil(frame)}
        if decision:
            frame["veil"] = feed.wording.applied_to(feed.screen.briefing(feed.scene(now), decision))
        # News comes before a tip, unless the tip explains a stopped clock, or is about a race.
        is_a_race = decision is not None and decision.pick is Pick.ACTION
        gives_way = tip.pace and (befell or ("news" in frame["cues"] and not is_a_race))
        frame["advice"] = "" if gives_way else feed.wording.say(tip.text)
        frame["prompt"] = self._prompt(frame, decision, zones)
        return frame

    def look_away(self) -> None:
        self._absence = Absence(self.feed, self._seen_on_offer, self._host.players)

    def look_back(self, has_watched: bool = False) -> list[Frame]:
        """Gives a frame of each thing that came and went since `look_away`, unless the
        person `has_watched` it all on another's turn."""
        _, zones = self._look()
        absence, self._absence = self._absence, None
        if absence is None or has_watched:
            return []
        self._summary = absence.summary(), self.feed.lines_told
        return absence.missed_frames(zones)

    def send(self, reply: object) -> Future[bool]:
        """Queue a `Reply`. One that is malformed, illegal or for another decision is refused."""
        return self._host.submit(partial(self._take, reply))

    def command(self, name: str) -> Future[bool]:
        """Queue a button's command, or PAUSE, or STIR: the person is in the middle of a move."""
        host = self._host
        commands: dict[str, Callable[[], bool]] = {
            NEXT_ROUND: host.next_round,
            PAUSE: partial(host.set_paused, True),
            RESUME: partial(host.set_paused, False),
            HINT: self._ask_for_hint,
            LET_A_BOT_FINISH: lambda: self.seat is not None and host.let_a_bot_finish(self.seat),
            STIR: self._stir,
        }
        return host.submit(commands.get(name, lambda: False))

    @property
    def _decision(self) -> Decision | None:
        return self._host.decision(self.seat)

    def _look(self) -> tuple[int, list[Zone]]:
        """Catches up with the host. Gives the time, and what lies on the table."""
        host, feed, decision = self._host, self.feed, self._decision
        feed.real_faces = host.real_faces
        (self._absence or feed).watch(host.match.events[feed.offered : host.shown])
        now = self.now
        return now, feed.zones(now, decision)

    def _pause_veil(self, frame: Frame) -> Veil:
        """People pause to talk about the table, so it stays in sight where that is fair."""
        host = self._host
        is_a_race = not host.screen.shares_a_screen(host.rules)
        if is_a_race and host.people and frame["status"] == "playing" and frame["round"]:
            return Veil(title="Paused", text="The middle is covered, since this is a race.")
        return Veil(title="Paused", text="", leaves_in_sight=True)

    def _tip(self, now: int, decision: Decision | None) -> Tip:
        feed = self.feed
        wanted = self._teaching or feed.screen.lesson is None
        if decision is None or not wanted or feed.view.board.round_number != 1:
            return Tip()
        return feed.screen.tip(feed.scene(now), decision, self._has_moved)

    def _prompt(self, frame: Frame, decision: Decision | None, zones: list[Zone]) -> Prompt:
        host, feed = self._host, self.feed
        if host.between_rounds or frame["status"] == "match-over":
            return self._after_a_round(frame)
        if decision is None:
            prompt = Prompt(text=self._waiting(frame["now"]), buttons=[])
        else:
            prompt = self._question(frame["now"], decision, zones)
            if self._hint and self._hint[0] is decision and (future := self._hint[1]).done():
                if future.exception():
                    self._hint = None  # So that it is raised only once.
                prompt = deepcopy(prompt)
                hints.mark_hint(prompt, zones, feed.screen.parts_of(decision, future.result()))
        buttons, word = [*prompt["buttons"], *self._helps(decision)], feed.wording.applied_to
        worded = feed.kept.get("buttons", buttons, frame["now"], lambda: word(buttons))
        rest: Prompt = {**prompt, "buttons": []}
        return {
            **feed.kept.get("prompt", rest, frame["now"], lambda: word(rest)),
            "buttons": worded[:],
        }

    def _question(self, now: int, decision: Decision, zones: list[Zone]) -> Prompt:
        feed = self.feed
        return feed.kept.get(
            "question",
            (feed.move_stamp, decision, zones),
            now,
            lambda: feed.screen.prompt(feed.scene(now), decision, zones),
        )

    def _after_a_round(self, frame: Frame) -> Prompt:
        reveal, buttons = frame["reveal"], []
        if self._host.between_rounds:
            label = round_name(self.feed.view.rules, frame["round"] + 1)
            buttons.append(PromptButton(label=label, key=ENTER, command=NEXT_ROUND, primary=True))
        text = reveal["title"] if reveal else ""
        if reveal and not reveal["standings"]:
            text = sentences(text, reveal["text"])
        return Prompt(text=text, buttons=buttons)

    def _waiting(self, now: int) -> str:
        host, feed = self._host, self.feed
        if not host.settled:
            return feed.screen.suspense(feed.scene(now))
        if self.seat in host.standing_in:
            return f"A bot is finishing the {feed.view.rules.table.round_noun} for you."
        if host.thinking:
            return "The expert is thinking…"
        if host.shows_all_hands:
            shown = ", with every hand shown" if feed.view.rules.deck.cards else ""
            return f"You are watching bots{shown}."
        if host.rules.by_lot and not host.to_move():
            return "Chance makes every move. Watch how it falls."
        return f"Waiting for {who(*host.to_move()) or 'the others'}."

    def _helps(self, decision: Decision | None) -> list[PromptButton]:
        host = self._host
        if self.seat is None or self.seat in host.standing_in or not host.to_move():
            return []
        if decision and not host.is_a_move(decision):
            return []
        hint = PromptButton(label="Thinking…" if self.awaits_hint else "Hint", key="H", aside=True)
        if decision and not self.awaits_hint:
            hint["command"] = HINT
        label = f"Let a bot finish the {self.feed.view.rules.table.round_noun}"
        return [hint, PromptButton(label=label, key="B", command=LET_A_BOT_FINISH, aside=True)]

    def _ask_for_hint(self) -> bool:
        decision = self._decision
        if decision is None or not self._host.is_a_move(decision) or self.awaits_hint:
            return False
        self._look()
        self._hint = decision, hints.ask_expert(self.feed.view, decision, self._host.executor)
        return True

    def _stir(self) -> bool:
        if decision := self._decision:
            self._host.runner.stir(decision.seat)
        return decision is not None

    def _take(self, reply: object) -> bool:
        decision = self._decision
        if (
            decision is None
            or not isinstance(reply, dict)
            or type(reply.get("decision")) is not int
        ):
            return False
        answer = self._answer_in(reply, decision)
        if answer is None or not self._host.answer(decision.seat, reply["decision"], answer):
            return False
        if decision.pick is Pick.ACTION or self._host.is_a_move(decision):
            self._has_moved = True
        return True

    def _answer_in(self, reply: dict[Any, Any], decision: Decision) -> Answer | None:
        offered = {option_id(option): option for option in decision.options}
        options = _looked_up(reply.get("options", []), offered)
        named = reply.get("pieces", [])
        pieces = _looked_up(named, self._usable(decision, offered) if named else {})
        if options is None or pieces is None:
            return None
        return self.feed.screen.answer(decision, options, pieces)

    def _usable(self, decision: Decision, offered: dict[str, Any]) -> dict[str, Touched]:
        now, zones = self._look()
        uses = self._question(now, decision, zones).get("pieces", {})
        return {
            piece.id: Touched(meant, use["use"])
            for zone in zones
            for piece in zone.pieces
            if (use := uses.get(piece.id)) and use["use"] != "none"
            if (meant := offered.get(use.get("option", ""), piece.face)) is not None
        }


def _looked_up(names: object, known: dict[str, Any]) -> list[Any] | None:
    """None unless it is a list of known names, each given once."""
    if not isinstance(names, list) or not all(type(n) is str and n in known for n in names):
        return None
    return [known[name] for name in names] if len(set(names)) == len(names) else None
