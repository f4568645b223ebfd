"""Check-in, missed starts, and changes before the first deal."""

import pytest

from bot.rooms.refusals import Refusal, Why
from bot.rooms.server import Server
from bot.tournaments import entering, progress, scheduling
from bot.tournaments.commands import Asked, Join
from bot.tournaments.standings import champion, standings
from bot.tournaments.surroundings import Surroundings, within
from cards.games import OCHO
from cards.length import Length
from cards.rules import Rules
from tests.rooms.stories import cases
from tests.tournaments.sample import PLACE, after_leg, at, person, signed_up
from tests.tournaments.stories import after, playing, refusal

START, WEEK = 1_800_000_000, 7 * 24 * 3600
SIX = signed_up(6, starts_at=START)
WEEKLY = SIX._replace(weekly=scheduling.weekly_from(START, "UTC"))
OPENS, FOUR = "time is up", "P0 P1 P2 P3 check in"

DEALT = {
    "only those who are here": (f"{OPENS}, {FOUR}, time is up", "P0 P1 P2 P3"),
    "joining from then on is being here": (
        f"{OPENS}, P0 P1 P2 check in, P9 joins, time is up", "P0 P1 P2 P9",
    ),
    "joining before is not": (f"P9 joins, {OPENS}, {FOUR}, time is up", "P0 P1 P2 P3"),
    "not before its time": (f"{OPENS}, {FOUR}, time is nearly up", ""),
    "latecomers while it waits": (
        f"{OPENS}, time is up, {FOUR}, P5 checks in, time is up", "P0 P1 P2 P3 P5",
    ),
    "the rest come in at a later leg": (
        f"{OPENS}, {FOUR}, time is up, P5 joins, the leg ends, time is up", "P0 P1 P2 P3 P5",
    ),
    "an early start in check-in takes those who are here": (
        f"{OPENS}, {FOUR}, it starts", "P0 P1 P2 P3",
    ),
    "a short delay keeps those who are here": (
        f"{OPENS}, {FOUR}, it moves by 10 minutes, time is up", "P0 P1 P2 P3",
    ),
    "a long one asks again": (
        f"{OPENS}, {FOUR}, it moves by 60 minutes, time is up, time is up", "",
    ),
}  # fmt: skip

WAITS = {
    "check-in opens a quarter of an hour before": (SIX, "", START - 900, None),
    "and runs to the start": (SIX, OPENS, START, "check-in"),
    "with too few it waits ten minutes": (SIX, f"{OPENS}, time is up", START + 600, "waiting"),
    "and one minute once they are enough": (
        SIX, f"{OPENS}, time is up, {FOUR}", START + 60, "check-in",
    ),
    "a bot that is a little late gives time to check in": (
        SIX, "the bot is 9 minutes late", START + 840, "check-in",
    ),
    "so does one that went down during check-in": (
        SIX, f"{OPENS}, the bot is 9 minutes late", START + 840, "check-in",
    ),
    "a missed week moves to the next": (
        WEEKLY, "the bot is 11 minutes late", START + WEEK - 900, "missed",
    ),
    "even if all had checked in": (
        WEEKLY, f"{OPENS}, {FOUR}, the bot is 460 minutes late", START + WEEK - 900, "missed",
    ),
    "a week can be skipped": (WEEKLY, "a week is skipped", START + WEEK - 900, "moved"),
    "a start can be moved": (SIX, "it moves by 60 minutes", START + 2700, "moved"),
}  # fmt: skip


@cases("story, dealt_in", DEALT)
def test_a_scheduled_start_deals_in(story, dealt_in):
    assert playing(after(SIX, story)) == dealt_in


@cases("tournament, story, deadline, announcement", WAITS)
def test_a_sign_up_waits_and_says_why(tournament, story, deadline, announcement):
    now = after(tournament, story)
    assert (progress.deadline(now), now.announcement and now.announcement.of) == (
        deadline,
        announcement,
    )
    assert len(now.drawn) == 6 and now.stage == "sign-up"


def test_too_few_after_the_wait_calls_it_off():
    assert after(SIX, f"{OPENS}, P0 checks in, time is up, time is up").ending == "too few"


def test_a_missed_start_that_is_not_weekly_waits_for_its_organiser():
    missed = after(SIX, "the bot is 11 minutes late")
    assert missed.starts_at is None and missed.announcement.of == "missed"
    assert len(playing(after(missed, "it starts")).split()) == 6


def test_those_who_never_came_have_no_place():
    begun = after(SIX, f"{OPENS}, {FOUR}, time is up, the leg ends")
    assert [line.entrant for line in standings(begun)] == [0, 1, 2, 3]


def test_later_weeks_keep_a_moved_time_only_if_asked_and_a_double_tap_skips_one():
    moved = after(WEEKLY, "it moves by 60 minutes")
    assert progress.next_week(moved, at(START)).starts_at == START + WEEK
    for_good = scheduling.every_week(moved)
    assert progress.next_week(for_good, at(START)).starts_at == START + 3600 + WEEK
    once = scheduling.skip_week(WEEKLY, START, at(0))
    assert scheduling.skip_week(once, START, at(0)) == once


@pytest.mark.parametrize(
    ("missed", "days", "weeks"),
    [
        (False, -5, 1), (False, -1, 1), (False, 4, 1), (False, 5.9, 1), (False, 6.9, 2),
        (False, 8, 2), (True, 0.1, 1), (True, 4, 1), (True, 6.9, 2), (True, 7, 2),
    ],
)  # fmt: skip
def test_the_week_after_a_moved_start_follows_from_the_calendar(missed, days, weeks):
    night = after(WEEKLY, "the bot is 11 minutes late") if missed else WEEKLY
    held = START + days * WEEK / 7
    moved = scheduling.move(night, held, None, at(held - 3600))
    assert progress.next_week(moved, at(held)).starts_at == START + weeks * WEEK
    assert scheduling.skip_week(moved, held, at(held - 60)).starts_at == START + weeks * WEEK


def test_a_barred_organiser_or_champion_is_neither():
    night = SIX._replace(organiser=person(8).id, reigning=person(9))
    barred = Surroundings(Server(1), frozenset({person(8).id, person(9).id}))
    night = within(night, barred, at(0))
    assert (night.organiser, night.reigning) == (None, None)


def test_at_one_table_a_newcomer_takes_the_seat_of_an_absentee_only_after_the_start():
    def joined(night, number):
        asked = Asked(person(number), at(START), Surroundings(Server(1), one_table=True))
        return Join().carry_out(night, asked)

    waiting = after(signed_up(4, starts_at=START), f"{OPENS}, P0 P1 P3 check in")
    with pytest.raises(Refusal):
        joined(waiting, 9)
    full = joined(after(waiting, "time is up"), 9)
    assert [who.name for who in full.people] == ["P0", "P1", "P3", "P9"]
    with pytest.raises(Refusal):
        joined(full, 2)


def test_nothing_is_moved_after_the_first_deal():
    assert refusal(SIX, "it starts, it moves by 60 minutes") is Why.TOURNAMENT_BEGUN


def test_a_sign_up_follows_locks_and_limits_on_channels():
    quick = Rules.of(OCHO, ["hand-5"])
    locks = Server(1).with_match(OCHO, Length("rounds", 2), True).with_rules(quick, True)
    assert within(SIX, Surroundings(locks), at(0)).options[:2] == (quick, Length("rounds", 2))
    with pytest.raises(Refusal):
        scheduling.change(SIX, locks, length=Length("rounds", 3))
    elsewhere = Server(1, channels=frozenset({PLACE.channel + 1}))
    assert not within(SIX, Surroundings(elsewhere), at(0)).ended
    assert within(SIX, Surroundings(elsewhere), at(START - 900)).ending == "not allowed"


def test_a_champion_reigns_through_an_empty_week_and_keeps_their_place_when_forgotten():
    over = after_leg(after_leg(after_leg(after(WEEKLY, "it starts"))))
    following = progress.next_week(over, at(START))
    empty = progress.next_week(progress.cancel(following, "too few", at(0)), at(START + WEEK))
    assert following.reigning == empty.reigning == person(0) and empty.title_of == over.id
    assert entering.forget(empty, person(0).id).reigning is None
    forgotten = entering.forget(over, person(0).id)
    assert champion(forgotten) == 0 and standings(forgotten) == standings(over)


def test_someone_who_never_came_cannot_walk_into_the_final():
    one_leg = SIX._replace(legs_wanted=1)
    story = f"{OPENS}, {FOUR}, time is up, the leg ends, P5 joins"
    assert refusal(one_leg, story) is Why.NO_LEG_LEFT


def test_a_quick_restart_delays_the_start_by_no_more_than_it_took():
    checking_in = after(SIX, OPENS)
    assert progress.deadline(progress.give_back_time(checking_in, at(START - 19), 2)) == START + 2
