"""Whatever happens, once Discord works there is one current copy, and no ping was sent twice.

Discord makes that impossible in three cases, which docs/reliability.md states too:

- Unsearchable: the bot may not read the channel's history, and a post is never answered. A stray
  table then stays until it is tapped, and a ping may be lost or left behind.
- Deleted unseen: someone deletes a ping before the bot has learnt that it was posted, and more
  than a few minutes pass. It can then be sent again.
- Private: the answer that made a new hand is lost. Nothing can list or reach that copy.
"""

import asyncio
import time
from functools import partial
from random import Random

import pytest

from bot.chat.messages.components import layout
from bot.chat.messages.live.events import Tapped, Visited
from bot.chat.messages.live.message import Answer
from bot.chat.messages.live.subject import Subject, Wanted
from bot.chat.screens.buttons import On, Tap
from bot.chat.screens.screen import Button, Screen
from bot.store.messages import MessageName
from tests.messages.model import PLACE, Discord, Process, new_database, run

KINDS = ("post", "edit", "delete", "list")
TROUBLES = (None, "down", "unanswered", "flaky", "refused")
WAITS = (0, 0, 0.05, 0.2, 0.5, 1, 5, 100, 400, 1500)
HOUR = 3600


@pytest.fixture(autouse=True)
def no_errors(caplog):
    yield
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


class Shows(Subject):
    """A table or a hand, which shows a number, or a ping, for which the number is its news."""

    def __init__(self, kind):
        self.kind, self.number, self.gone = kind, 0, False

    @property
    def text(self):
        return f"{self.kind} {self.number}"

    async def wanted(self, context):
        rows = ((Button("Hand", Tap("room", self.number, On.TABLE, self.kind)),),)
        if self.kind != "ping":
            return Wanted(Screen(self.text, rows))
        return Wanted(None) if self.gone else Wanted(Screen(self.text, rows, plain=True), self.text)


class Story:
    """A table and its ping. Each public method is something that can happen to them."""

    def __init__(self, world, database):
        self.world, self.database, self.chance = world, database, world.chance
        self.table, self.ping = Shows("table"), Shows("ping")
        self.deleted = set()
        self._start()

    async def move(self):
        self.table.number += 1
        self.messages["table"].refresh()

    async def remind(self):
        self.ping.number, self.ping.gone = self.ping.number + 1, self.chance.random() < 0.3
        self.messages["ping"].refresh()

    async def bring_down(self):
        self.messages["table"].move_down()

    async def tap(self, copy=None):
        tables = [each.id for each in self.world.copies.values() if "table" in each.text]
        self.messages["table"].hear(Visited(may_post=True, may_attach=True))
        if copy := copy or (tables and self.chance.choice(tables)):
            token = self.world.token(copy) if self.chance.random() < 0.5 else None
            self.messages["table"].hear(Tapped("room", copy, token))

    async def delete(self):
        if self.world.copies:
            copy = self.chance.choice(list(self.world.copies.values()))
            self.deleted.add(copy.text)
            self.world.remove(copy.id)

    async def go_wrong(self):
        kinds = self.chance.choice([KINDS, *([kind] for kind in KINDS)])
        self.world.trouble |= dict.fromkeys(kinds, self.chance.choice(TROUBLES))

    async def fill_the_disk(self):
        self.database.failing = self.chance.random() < 0.4

    async def mend(self):
        self.world.trouble, self.database.failing = {}, False

    async def restart(self):
        await self.process.kill()
        await asyncio.sleep(self.chance.choice(WAITS) + 1)
        self._start()

    def _start(self):
        self.process, self.messages = Process(self.world, self.database), {}
        for subject in (self.table, self.ping):
            name = MessageName("room", subject.kind, PLACE)
            self.messages[subject.kind] = self.process.publisher.stored(subject, name)
            self.messages[subject.kind].refresh()
        self.process.publisher.watch(self.messages["table"], PLACE)


HAPPENINGS = [each for name, each in vars(Story).items() if not name.startswith("_")]


async def told(seed, check, *, history):
    """Plays 40 happenings, and then lets Discord work for as long as the longest pause."""
    async with new_database() as database:
        story, began = (
            Story(Discord(chance := Random(seed), history=history), database),
            time.monotonic(),
        )
        for happening in chance.choices(HAPPENINGS, k=40):
            await happening(story)
            await asyncio.sleep(chance.choice(WAITS))
        await story.mend()
        # A table that has been deleted four times waits for someone to use the channel.
        story.messages["table"].hear(Visited(may_post=True, may_attach=True))
        await asyncio.sleep(HOUR + 120)
        # In an outage, each of the two messages tries once a minute to look, write and delete.
        assert story.world.requests.total() <= 12 * 40 + 6 * (time.monotonic() - began - HOUR) / 60
        await check(story)
        before = story.world.requests.total()
        await asyncio.sleep(2 * HOUR)
        assert story.world.requests.total() == before


def pinged_twice(story):
    return {text for text, times in story.world.posts.items() if "ping" in text and times > 1}


@pytest.mark.parametrize("seeds", [range(n, n + 50) for n in (0, 50, 100, 150, 250, 2100)], ids=str)
def test_there_is_one_current_copy_and_nothing_pinged_twice(seeds):
    async def check(story):
        assert story.world.texts("table") == [story.table.text]
        up = [] if story.ping.gone or story.ping.text in story.deleted else [story.ping.text]
        repeat = [story.ping.text] if story.ping.text in pinged_twice(story) else up
        assert story.world.texts("ping") in (up, repeat)
        assert pinged_twice(story) <= story.deleted, "only the case 'deleted unseen' may repeat"

    for seed in seeds:
        print("seed", seed)
        run(told(seed, check, history=True))


@pytest.mark.parametrize("seeds", [range(n, n + 50) for n in range(0, 150, 50)], ids=str)
def test_unsearchable_nothing_is_pinged_twice_and_a_tap_removes_a_stray_table(seeds):
    async def check(story):
        assert not pinged_twice(story) and story.table.text in story.world.texts("table")
        for copy in [each.id for each in story.world.copies.values() if "table" in each.text]:
            await story.tap(copy)
        await asyncio.sleep(60)
        assert story.world.texts("table") == [story.table.text]

    for seed in seeds:
        print("seed", seed)
        run(told(seed, check, history=False))


def test_a_deletion_that_fails_holds_up_nothing():
    async def story():
        async with new_database() as database:
            story = Story(Discord(Random(1)), database)
            await asyncio.sleep(5)
            story.world.trouble["delete"] = "down"
            for _ in range(3):
                await story.bring_down()
                await story.move()
                await asyncio.sleep(2)
                assert story.world.texts("table")[-1] == story.table.text

    run(story())


def test_a_token_keeps_the_old_table_current_while_a_new_one_cannot_be_posted():
    async def story():
        async with new_database() as database:
            story = Story(world := Discord(Random(1)), database)
            await asyncio.sleep(5)
            world.trouble = {"post": "down", "list": "down"}
            await story.bring_down()
            await asyncio.sleep(30)
            old = story.messages["table"].id
            story.messages["table"].hear(Tapped("room", old, world.token(old)))
            await story.move()
            await asyncio.sleep(10)
            assert world.texts("table") == ["table 1"]

    run(story())


def test_a_single_post_that_has_expired_makes_no_more_requests():
    async def story():
        async with new_database() as database:
            world = Discord(Random(1))
            world.trouble = {"post": "down", "list": "refused"}
            Process(world, database).publisher.post(Screen("hello", plain=True), PLACE)
            await asyncio.sleep(24 * HOUR)
            assert world.requests.total() <= 3

    run(story())


def test_a_deletion_that_is_refused_is_tried_about_once_an_hour():
    async def story():
        async with new_database() as database:
            story = Story(world := Discord(Random(1)), database)
            await asyncio.sleep(5)
            world.trouble["delete"] = "refused"
            await story.bring_down()
            await asyncio.sleep(24 * HOUR)
            assert 24 <= world.requests["delete"] <= 30

    run(story())


def test_a_message_whose_every_copy_is_deleted_stops_coming_back_until_a_tap():
    async def story():
        async with new_database() as database:
            story = Story(Discord(Random(1)), database)
            for _ in range(100):
                await asyncio.sleep(45)
                await story.delete()
            assert story.world.posts["table 0"] == 4
            await story.tap()
            await asyncio.sleep(5)
            assert story.world.texts("table") == ["table 0"]

    run(story())


async def hands(seed):
    """A player asks for new hands and taps any of them, faster than the old can be deleted."""
    async with new_database() as database:
        world = Discord(chance := Random(seed))
        subject, publisher = Shows("hand"), Process(world, database).publisher
        message = publisher.as_answer(subject)

        async def send(tapped, screen):
            view = layout(screen, publisher.shared.links)

            def answer():
                if tapped not in world.copies:
                    return world.add(view)
                world.write(tapped, view)
                return tapped

            return world.token(await world.request("answer", answer))

        for _ in range(15):
            world.trouble = {
                kind: chance.choice([None, "down", "flaky"]) for kind in ("edit", "delete")
            }
            subject.number += 1
            if message.id and chance.random() < 0.3:
                message.refresh()
            else:
                tapped = chance.choice([None, *world.copies])
                await message.answer(Answer(partial(send, tapped), True, in_place=bool(tapped)))
            await asyncio.sleep(chance.choice(WAITS[:7]))
        world.trouble = {}
        await asyncio.sleep(180)
        assert world.texts("hand") == [subject.text]


def test_of_a_players_hands_one_stays_and_is_current():
    for seed in range(200):
        print("seed", seed)
        run(hands(seed))


def test_the_hand_that_is_tapped_stays_although_its_deletion_was_pending():
    async def story():
        async with new_database() as database:
            world, subject = Discord(Random(1)), Shows("hand")
            publisher = Process(world, database).publisher
            message = publisher.as_answer(subject)

            async def send(tapped, screen):
                return world.token(tapped or world.add(layout(screen, publisher.shared.links)))

            world.trouble["delete"] = "down"
            for _ in range(2):
                await message.answer(Answer(partial(send, None), True))
                await asyncio.sleep(2)
            older, _ = world.copies
            await message.answer(Answer(partial(send, older), True, in_place=True))
            world.trouble, subject.number = {}, 1
            message.refresh()
            await asyncio.sleep(60)
            assert [(copy.id, copy.text) for copy in world.copies.values()] == [(older, "hand 1")]

    run(story())
