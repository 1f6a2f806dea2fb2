"""Scripted phones at tables of Kemps, against `builder host` on loopback.

    python -m benchmarks.phones [SECONDS] [TABLES]

Each phone grabs, passes or gestures about every two seconds, and now and then calls. A tap is timed
from its sending until all four phones of its table have had a frame that shows it. The bare echo is
the page's own ping, timed in the same way just before, while the phones sit idle.
"""

import asyncio
import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from random import Random

import aiohttp
import psutil

from tests.live.remote import some_reply
from tests.web.phones import hosting
from tests.web.scripted import ScriptedPhone

THINKING_S, ECHO_S, PING_S = (1.0, 3.0), 30, 2


def percentile(times, share):
    return statistics.quantiles(times, n=100)[share - 1] * 1000


def holder_of(phone, card):
    """The zone in which the card lies face up."""
    zones = phone.screen["frame"]["zones"]
    return next((z["id"] for z in zones for p in z["pieces"] if p["face"] == card), None)


class Run:
    def __init__(self):
        self.echoes, self.taps, self.counts, self.rng = [], [], Counter(), Random(1)

    async def keep_alive(self, phone):
        await asyncio.sleep(self.rng.uniform(0, PING_S))
        while True:
            await phone.ask("ping")
            await asyncio.sleep(PING_S)

    async def echo(self, phone, until):
        while time.monotonic() < until:
            await asyncio.sleep(self.rng.uniform(*THINKING_S))
            sent = time.perf_counter()
            await phone.ask("ping")
            self.echoes.append(time.perf_counter() - sent)

    async def timed(self, phone, table, shows, *move):
        """A move that was accepted but never shown to all four is lost."""
        waiting, shown = set(table), asyncio.get_running_loop().create_future()

        def look(other):
            if other in waiting and shows(other):
                waiting.remove(other)
                if not waiting:
                    shown.set_result(time.perf_counter())

        for other in table:
            other.watchers.add(look)
        sent = time.perf_counter()
        if await phone.move(*move):
            self.counts["refused"] += 1
        else:
            try:
                self.taps.append(await asyncio.wait_for(shown, 5) - sent)
            except TimeoutError:
                self.counts["lost"] += 1
        for other in table:
            other.watchers.remove(look)

    async def race(self, phone, table):
        frame, prompt, roll = phone.screen["frame"], phone.prompt, self.rng.random()
        seat, decision = frame["viewer"], prompt["decision"]
        buttons = {each["label"]: each for each in prompt["buttons"] if "option" in each}
        takes = [(id_, use) for id_, use in prompt["pieces"].items() if use["use"] == "take"]
        if roll < 0.01 and "Kemps!" in buttons:
            await phone.move(decision, [buttons["Kemps!"]["option"]])
        elif roll < 0.25:
            now = frame["seats"][seat]["pose"]
            face = self.rng.choice([b for b in buttons.values() if b.get("pose", now) != now])

            def shows(other):
                return other.screen["frame"]["seats"][seat]["pose"] == face["pose"]

            await self.timed(phone, table, shows, decision, [face["option"]])
        elif roll < 0.65 and takes:
            id_, use = self.rng.choice(takes)
            faces = {p["id"]: p["face"] for zone in frame["zones"] for p in zone["pieces"]}

            def shows(other):
                return holder_of(other, faces[use["pays_with"]]) == "middle"

            await self.timed(phone, table, shows, decision, [], [id_, use["pays_with"]])
        elif "Pass" in buttons:
            await phone.move(decision, [buttons["Pass"]["option"]])

    async def play(self, phone, table, until):
        while time.monotonic() < until:
            await asyncio.sleep(self.rng.uniform(*THINKING_S))
            prompt, due = phone.prompt, [f["game"] for f in phone.screen["forms"] if f["is_due"]]
            commands = [each["command"] for each in prompt["buttons"] if "command" in each]
            if due:
                await phone.ask("rate", game=due[0], ratings={"tense": 3}, answers={}, note="")
                self.counts["ratings"] += 1
            elif "exchange" in prompt:
                await self.race(phone, table)
            elif reply := some_reply(prompt, self.rng):
                await phone.move(**reply)
            elif commands:
                await phone.command(commands[0])


async def measure(link, process, seconds, count):
    run, memory = Run(), []
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        phones = [await ScriptedPhone.open(session, link, f"Phone {n}") for n in range(4 * count)]
        pings = [asyncio.create_task(run.keep_alive(phone)) for phone in phones]
        until = time.monotonic() + ECHO_S
        await asyncio.gather(*(run.echo(phone, until) for phone in phones))
        began, spent = time.monotonic(), sum(process.cpu_times()[:2])
        playing = asyncio.gather(
            *(
                run.play(phone, phones[at - at % 4 :][:4], began + seconds)
                for at, phone in enumerate(phones)
            )
        )
        while not playing.done():
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.shield(playing), seconds / 10)
            memory.append(process.memory_info().rss / 2**20)
        load = (sum(process.cpu_times()[:2]) - spent) / (time.monotonic() - began)
        for ping in pings:
            ping.cancel()
    return run, load, memory


def main(seconds=600, tables=15):
    with hosting("kemps", "--tables", tables) as host:
        process = psutil.Process(host.pid)
        run, load, memory = asyncio.run(measure(host.invitation["url"], process, seconds, tables))
    tap, echo = percentile(run.taps, 95), percentile(run.echoes, 95)
    half = len(memory) // 2
    growth = max(memory[half:]) / max(memory[:half]) - 1
    print(f"{4 * tables} phones for {seconds} s: {len(run.taps)} timed taps, {dict(run.counts)}")
    print(f"Lost moves: {run.counts['lost']}. The host took {load:.1%} of a core.")
    print(f"Memory by tenths, in MB: {' '.join(f'{each:.0f}' for each in memory)} ({growth:+.1%})")
    print(
        f"Median: tap {percentile(run.taps, 50):.2f} ms, echo {percentile(run.echoes, 50):.2f} ms"
    )
    print(f"95th percentile: tap {tap:.2f} ms, echo {echo:.2f} ms, {tap / echo:.1f} times")
    is_met = not run.counts["lost"] and load <= 1 / 3 and growth < 0.05 and tap <= 10 * echo
    print("Targets:", "met" if is_met else "MISSED")
    return not is_met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        sys.exit(main(*map(int, sys.argv[1:])))
