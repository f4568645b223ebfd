"""Taps go before edits, and one that is too old to answer is dropped."""

import asyncio
from datetime import UTC, datetime
from functools import partial

import pytest
from discord.utils import time_snowflake

from bot.chat.messages.answers.ages import ALL_OLD_FOR, Ages
from bot.chat.messages.answers.intake import AT_ONCE, Arrival, Intake
from bot.chat.messages.live import gate as gates
from bot.chat.messages.live.gate import Gate
from bot.clock import Clock
from bot.load import Load


class Time:
    """Discord's time, `now`, and the host's `clock`, which is `ahead` of it by so many seconds."""

    def __init__(self, ahead=0):
        self.now = 1.8e9
        self.clock = Clock(lambda: self.now + ahead)
        self._made = 0

    def tap(self, ago=0):
        """Returns a new id for an interaction that Discord made `ago` seconds before now."""
        self._made += 1
        return time_snowflake(datetime.fromtimestamp(self.now - ago, UTC)) + self._made


def age_on_arrival(ages, tap):
    ages.arrived(tap)
    return ages.of(tap)


@pytest.mark.parametrize("ahead", [-2, 0, 2])
def test_an_age_counts_from_the_making_whatever_the_error_of_the_clock(ahead):
    time = Time(ahead)
    ages = Ages(time.clock)
    assert age_on_arrival(ages, time.tap()) == 0
    time.now += 60
    assert age_on_arrival(ages, tap := time.tap(ago=2.5)) == pytest.approx(2.5, abs=0.02)
    time.now += 1
    assert ages.of(tap) == pytest.approx(3.5, abs=0.02)


def test_the_first_tap_of_all_can_be_known_to_be_old():
    time = Time()
    assert age_on_arrival(Ages(time.clock), time.tap(ago=10)) > 3


def test_a_clock_that_gains_makes_no_tap_old_after_a_quiet_night():
    time = Time()
    ages = Ages(time.clock)
    ages.arrived(time.tap())
    time.now += (night := 6 * 3600)
    assert age_on_arrival(ages, time.tap(ago=night * 100e-6)) == 0


def test_old_taps_that_are_far_apart_are_not_taken_for_a_jump_of_the_clock():
    time = Time()
    ages = Ages(time.clock)
    for ago in (0, 2.1):
        ages.arrived(time.tap(ago))
    time.now += 600
    assert age_on_arrival(ages, time.tap(ago=40)) > 30


def test_one_id_from_the_future_does_not_make_every_later_tap_old():
    time = Time()
    ages = Ages(time.clock)
    ages.arrived(time.tap(ago=-3600))
    assert age_on_arrival(ages, time.tap()) > 3
    time.now += ALL_OLD_FOR + 1
    assert age_on_arrival(ages, time.tap()) == 0


async def test_taps_are_let_in_in_order_and_those_that_grow_old_in_the_queue_are_dropped():
    time, begun = Time(), []
    intake = Intake(Gate(), Load(), time.clock)

    def receive(person):
        intake.receive(Arrival(tap := time.tap(), person, partial(begun.append, person)))
        return tap

    taps = [receive(person) for person in range(AT_ONCE + 2)]
    await turns_of_the_loop()
    assert begun == list(range(AT_ONCE))
    intake.answered(taps[0])
    await turns_of_the_loop()
    assert begun[-1] == AT_ONCE and not intake.last_unheard(AT_ONCE)

    late, fresh = AT_ONCE + 1, 99
    time.now += 2.9
    receive(fresh)
    assert intake.last_unheard(late) == intake.last_unheard(fresh) == time.now
    intake.answered(taps[1])
    await turns_of_the_loop()
    time.now += 5
    assert begun[AT_ONCE:] == [AT_ONCE, fresh]
    assert (intake.last_unheard(late), intake.last_unheard(fresh)) == (time.now - 5, 0)


@pytest.mark.parametrize(
    ("unanswered", "age", "let_in"),
    [
        (AT_ONCE // 2, 2.3, True),
        (AT_ONCE // 2, 2.5, False),
        (AT_ONCE // 2 + 1, 0.9, True),
        (AT_ONCE // 2 + 1, 1.1, False),
    ],
)
async def test_a_rush_needs_more_of_a_taps_time_left(unanswered, age, let_in):
    """It is a rush when more than half of `AT_ONCE` taps are waiting for their answers."""
    time, begun = Time(), []
    intake = Intake(Gate(), Load(), time.clock)
    for person, ago in enumerate([0] * unanswered + [age]):
        intake.receive(Arrival(time.tap(ago), person, partial(begun.append, person)))
    await turns_of_the_loop()
    assert begun == list(range(unanswered + 1 if let_in else unanswered))


async def turns_of_the_loop(count=50):
    for _ in range(count):
        await asyncio.sleep(0)


def queue(gate, passed, senders):
    async def send(sender):
        await gate.wait(sender, urgent=sender.startswith("!"))
        passed.append(sender)

    return asyncio.gather(*map(send, senders.split()))


async def test_the_hand_to_play_goes_before_other_edits_even_if_it_was_already_waiting():
    gate, passed = Gate(), []
    sending = queue(gate, passed, "table hand next !mover")
    await asyncio.sleep(0)
    gate.hurry("next")
    await sending
    assert passed == ["!mover", "next", "table", "hand"]


async def test_other_edits_wait_while_taps_do_and_go_as_soon_as_those_are_answered(monkeypatch):
    monkeypatch.setattr(gates, "GAP_A_TAP", 60)
    monkeypatch.setattr(gates, "LONGEST_GAP", 60)
    gate, passed = Gate(), []
    await gate.wait("earlier")
    gate.yield_to(taps=20)
    sending = queue(gate, passed, "table hand !mover")
    await turns_of_the_loop()
    assert passed == ["!mover"]
    gate.yield_to(taps=0)
    await turns_of_the_loop()
    assert sending.done()


@pytest.mark.parametrize("taps", [1, gates.FEW_TAPS, gates.FEW_TAPS + 1])
async def test_taps_go_ahead_of_edits_but_one_that_waits_on_a_disk_stops_none(taps, monkeypatch):
    monkeypatch.setattr(gates, "GAP_A_TAP", 0)
    gate, passed = Gate(), []
    gate.yield_to(taps)
    sending = queue(gate, passed, "table hand !mover")
    await turns_of_the_loop(10)
    assert passed == ["!mover"]
    await turns_of_the_loop()
    assert sending.done()


async def test_even_an_endless_rush_lets_some_tables_through():
    gate, passed = Gate(), []
    gate.yield_to(taps=1000)
    tables = queue(gate, passed, "one two three")
    async with asyncio.timeout(60):
        while not tables.done():
            await queue(gate, passed, "!a !b !c")
    assert passed.index("two") - passed.index("one") > 3
