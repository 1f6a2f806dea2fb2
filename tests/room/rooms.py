"""A room on a clock that the test winds, and guests who know only their screens."""

from random import Random

from builder.games.open_game import open_game
from builder.room.hosted import HostedDesign
from builder.room.requests import Command, Move, Rate, RefusedError
from builder.room.room import Room
from tests.live.remote import some_reply


def hosted(game="kemps", at_a_real_table=False, add=(), **settings):
    design = open_game(game).design
    for key, value in settings.items():
        design = design.with_setting(key, value)
    for block in add:
        design = design.with_block(block)
    return HostedDesign(design, "home", at_a_real_table)


class Party:
    def __init__(self, *versions, names=("Ana", "Bo", "Cy", "Di"), tables=1):
        self.ms, self.reports, self.rng = 0, [], Random(1)
        self.room = Room(versions or [hosted()], self.reports.append, tables, lambda: self.ms)
        self.guests = [self.join(name) for name in names]

    def join(self, name):
        guest = self.room.join(name)
        self.room.open_screen(guest)
        return guest

    def wait(self, ms=100):
        for _ in range(ms // 100):
            self.ms += 100
            self.room.tick()
        assert not self.room.faults

    def screen(self, guest):
        return self.room.screen(guest)

    def frame(self, guest):
        return self.screen(guest)["frame"]

    def prompt(self, guest):
        return self.frame(guest)["prompt"]

    def game(self, guest):
        return self.screen(guest)["seating"]["game"]

    def hand(self, guest):
        frame = self.frame(guest)
        [zone] = (
            z for z in frame["zones"] if z["role"] == "hand" and z["owner"] == frame["viewer"]
        )
        return [piece["face"] for piece in zone["pieces"]]

    def press(self, guest, label):
        screen = self.screen(guest)
        asked = screen.get("companion") or screen["frame"]["prompt"]
        [button] = (each for each in asked["buttons"] if each["label"].startswith(label))
        if "command" in button:
            self.room.take(guest, Command(self.game(guest), button["command"]))
        else:
            self.room.take(guest, Move(self.game(guest), asked["decision"], [button["option"]], []))
        self.room.tick()

    def grab(self, guest, slot=0):
        """The move, which is not yet made."""
        prompt = self.prompt(guest)
        id_, use = [each for each in prompt["pieces"].items() if each[1]["use"] == "take"][slot]
        return Move(self.game(guest), prompt["decision"], [], [id_, use["pays_with"]])

    def play_until(self, done, guests=None):
        for _ in range(5000):
            if done():
                return
            for guest in guests or self.guests:
                prompt = self.prompt(guest)
                if "exchange" not in prompt and (reply := some_reply(prompt, self.rng)):
                    move = reply["decision"], reply.get("options", []), reply.get("pieces", [])
                    try:
                        self.room.take(guest, Move(self.game(guest), *move))
                    except RefusedError as refusal:
                        raise AssertionError((prompt, reply)) from refusal
            self.wait()
        raise AssertionError(self.prompt(self.guests[0]))

    def start_a_race(self):
        self.press(self.guests[0], "Start")
        uses = lambda: self.prompt(self.guests[0]).get("pieces", {}).values()  # noqa: E731
        self.play_until(lambda: any(use["use"] == "take" for use in uses()))
        return self

    def forms(self, guest):
        """By game, whether each is due."""
        return {form["game"]: form["is_due"] for form in self.screen(guest)["forms"]}

    def rate(self, guest, note="", game="", **ratings):
        """With nothing filled in, it is the phone's “Not now”."""
        self.room.take(guest, Rate(game or self.game(guest), ratings, {}, note))
