"""What one member of a class does, and what they expect to find after a restart."""

import asyncio
import random
import re
import time
from collections import defaultdict
from collections.abc import Awaitable
from dataclasses import dataclass, field
from urllib.parse import urlencode

import lexcore
from benchmarks.visitor import Visitor
from lexcore.data.settings import WEIGHTS
from lexcore.ui.widgets.examples import PAPER_SEEDS


@dataclass
class Log:
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    before_restart: dict[str, list[float]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    sought: int = 0  # pieces of work that were looked for after the restart


class Student:
    def __init__(self, url: str, number: int, log: Log) -> None:
        self.visitor, self.name, self.log = Visitor(url), f"student{number}", log
        self.random, self.turn = random.Random(number), number
        self.weights: dict[str, float] = {}
        self.named_on: set[str] = set()  # the pages that must show this student's name

    async def attend(self, arrival: str, actions: int, pause: float) -> None:
        await self.visitor.arrive()
        await self.timed(arrival, self.visitor.open(""))
        await self.look_for_earlier_work()
        choices = (self.slide, self.upload, self.look_at_the_map, self.expand, self.add_category, self.do_a_sum)
        for _ in range(actions):
            await asyncio.sleep(self.random.uniform(0.5, 1.5) * pause)
            await choices[self.turn % len(choices)]()
            self.turn += 1

    async def timed(self, kind: str, action: Awaitable[None], expects_chart: bool = True) -> None:
        start = time.perf_counter()
        await action
        self.log.seconds[kind].append(time.perf_counter() - start)
        self.log.faults += self.visitor.complaints
        if expects_chart and not self.visitor.charts:
            self.log.faults.append(f"No chart after {kind}")

    async def go_to(self, page: str, **view: str) -> None:
        query = urlencode(view | self.weights) if view else ""  # An address without the weights would reset them.
        await self.timed("change of page", self.visitor.open(page, query), page not in ("Data", "Dictionary", "Map"))

    async def slide(self) -> None:
        await self.go_to("Tune")
        weight = self.random.choice(WEIGHTS)
        self.weights[weight] = self.random.randint(1, 20) / 2
        await self.timed("slider", self.visitor.slide(weight, self.weights[weight]))

    async def upload(self) -> None:
        """A private lexicon, merged with the starter's, so that no two students can share a result."""
        await self.go_to("Data")
        words = self.random.sample(lexcore.starter_vectors().words[:5000], 40)
        content = "\n".join(f"{first},{second},synonym" for first, second in zip(words[::2], words[1::2], strict=True))
        await self.timed("upload", self.visitor.upload("files-lexicons", f"{self.name}.csv", content.encode()), False)
        self.expect_own_name("Data")
        await self.visitor.press("Add the starter lexicon")

    async def expand(self) -> None:
        await self.go_to("Expand")
        await self.timed("expansion", self.visitor.type("seeds", ", ".join(self.random.choice(PAPER_SEEDS))))

    async def add_category(self) -> None:
        await self.go_to("Dictionary")
        typed = {"new-name": self.name, "new-seeds": ", ".join(self.random.choice(PAPER_SEEDS))}
        await self.timed("new category", self.visitor.press("Add category", typed), expects_chart=False)
        self.expect_own_name("Dictionary")

    async def look_at_the_map(self) -> None:
        await self.go_to("Map", map="All words")

    async def do_a_sum(self) -> None:
        await self.go_to("Map", map="Analogies")
        question = "{} - {} + {}".format(*self.random.sample(["king", "man", "woman", "big", "small", "walk"], 3))
        await self.timed("analogy", self.visitor.type("question", question))

    async def look_for_earlier_work(self) -> None:
        for page in sorted(self.named_on):
            await self.visitor.open(page)
            self.expect_own_name(page)
        if self.weights:
            await self.visitor.open("Tune")
            if (found := {weight: self.visitor.slider(weight) for weight in self.weights}) != self.weights:
                self.log.faults.append(f"{self.name} left {self.weights} and found {found}")
        self.log.sought += len(self.named_on) + len(self.weights)

    def expect_own_name(self, page: str) -> None:
        self.named_on.add(page)
        if (seen := set(re.findall(r"student\d+", self.visitor.text))) != {self.name}:
            self.log.faults.append(f"{self.name} saw {seen} on {page}")
