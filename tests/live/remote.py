"""People who play through connections, knowing only their frames and no rule of any game."""

import json
from random import Random

from builder.bots import PERSON
from builder.engine.match import Match
from builder.live.connection import NEXT_ROUND, SeatConnection
from builder.live.host import Host


def over_a_wire(value):
    return json.loads(json.dumps(value))


def some_reply(prompt, rng):
    """One that the prompt allows, or None if it allows none."""
    if "decision" not in prompt:
        return None
    uses = {id_: use for id_, use in prompt.get("pieces", {}).items() if "why_not" not in use}
    menus = [button["menu"] for button in prompt["buttons"] if "menu" in button]
    buttons = [button for each in (prompt, *menus) for button in each["buttons"]]
    options = [button["option"] for button in buttons if "option" in button]
    options += [move["option"] for move in prompt.get("board", {}).get("moves", ())]
    picks = [id_ for id_, use in uses.items() if use["use"] == "pick"]
    takes = [id_ for id_, use in uses.items() if use["use"] == "take"]
    reply, count = {"decision": prompt["decision"]}, rng.randint(*prompt.get("count", (1, 1)))
    if takes and rng.random() < 0.7:
        take = rng.choice(takes)
        return {**reply, "pieces": [take, uses[take]["pays_with"]]}
    if picks:
        return {**reply, "pieces": rng.sample(picks, count)}
    return {**reply, "options": rng.sample(options, count)} if len(options) >= count else None


class Room:
    """A host on a clock that the test winds, and a connection for each of its people."""

    def __init__(self, rules, people=(0,), seed=1, **options):
        self.ms, self.rng = 0, Random(seed)
        players = [PERSON if seat in people else "casual" for seat in range(rules.players)]
        self.host = Host(Match(rules, seed), players, clock=lambda: self.ms, **options)
        self.seats = {seat: SeatConnection(self.host, seat) for seat in people}

    def frame(self, seat=0):
        return self.seats[seat].frame()

    def tick(self, ms=250):
        self.ms += ms
        self.host.tick()

    def result(self, request):
        self.tick(0)
        return request.result(timeout=0)

    def reply(self, seat, *labels):
        """The reply that presses these buttons of the seat's present prompt."""
        prompt = self.frame(seat)["prompt"]
        options = [each["option"] for each in prompt["buttons"] if each["label"] in labels]
        assert len(options) == len(labels), prompt
        return {"decision": prompt["decision"], "options": options}

    def play_until(self, done, look=lambda frame: None):
        """Everyone answers at random, and starts each round, until a frame is `done`."""
        for _ in range(20_000):
            frames = {seat: self.frame(seat) for seat in self.seats}
            for frame in frames.values():
                look(frame)
            if any(map(done, frames.values())):
                return frames
            for seat, frame in frames.items():
                prompt = over_a_wire(frame["prompt"])
                if reply := some_reply(prompt, self.rng):
                    self.seats[seat].send(over_a_wire(reply))
                elif any(button.get("command") == NEXT_ROUND for button in prompt["buttons"]):
                    self.seats[seat].command(NEXT_ROUND)
            self.tick(0)
            self.tick()
        raise AssertionError(f"Stuck at {frames}")
