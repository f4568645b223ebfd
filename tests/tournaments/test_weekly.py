from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.tournaments import entering, progress, scheduling
from tests.tournaments.sample import at, person, signed_up

ZONE = "Europe/Madrid"
HOUR, WEEK = 3600, 7 * 24 * 3600


def weekly(local_time):
    start = datetime.fromisoformat(local_time).replace(tzinfo=ZoneInfo(ZONE)).timestamp()
    return signed_up(0, starts_at=start, weekly=scheduling.weekly_from(start, ZONE))


def local(tournament):
    return f"{datetime.fromtimestamp(tournament.starts_at, ZoneInfo(ZONE)):%F %R}"


def week_after(tournament):
    return progress.next_week(tournament, at(tournament.starts_at + HOUR))


def at_its_start(tournament):
    """Everyone checks in, and it begins or is called off."""
    while tournament.stage == "sign-up":
        tournament = progress.pass_deadline(tournament, at(progress.deadline(tournament)))
        for who in tournament.people if tournament.check_in else ():
            tournament = entering.join(tournament, who)
    return tournament


@pytest.mark.parametrize(
    ("first", "second", "apart"),
    [
        ("2027-03-26 20:00", "2027-04-02 20:00", WEEK - HOUR),
        ("2027-10-29 20:00", "2027-11-05 20:00", WEEK + HOUR),
    ],
)
def test_it_keeps_its_local_time_across_a_change_of_clocks(first, second, apart):
    following = week_after(weekly(first))
    assert (local(following), following.starts_at - weekly(first).starts_at) == (second, apart)


def test_a_time_that_the_clocks_skip_moves_for_that_week_alone():
    skipped = week_after(weekly("2027-03-21 02:30"))
    assert (local(skipped), local(week_after(skipped))) == ("2027-03-28 03:30", "2027-04-04 02:30")


def test_weeks_that_the_bot_was_off_are_skipped():
    first = weekly("2027-01-08 20:00")
    assert local(progress.next_week(first, at(first.starts_at + 2.5 * WEEK))) == "2027-01-29 20:00"


def test_it_stops_after_two_weeks_running_with_too_few():
    first = at_its_start(weekly("2027-01-08 20:00"))
    assert first.ending == "too few" and progress.repeats(first)
    second = week_after(first)
    assert not progress.repeats(at_its_start(second))
    for number in range(4):
        second = entering.join(second, person(number))
    assert progress.repeats(at_its_start(week_after(at_its_start(second))))


def test_cancelling_stops_it():
    assert not progress.repeats(progress.cancel(weekly("2027-01-08 20:00"), "cancelled", at(1)))


@pytest.mark.parametrize(
    "hours, then",
    [(2, "2027-01-15 20:00"), (-48, "2027-01-15 20:00"), (6 * 24, "2027-01-22 20:00")],
)
def test_the_next_week_follows_from_when_this_one_was_held(hours, then):
    first = weekly("2027-01-08 20:00")
    put_off = scheduling.put_off(first, at(first.starts_at + HOUR))
    moved = scheduling.move(put_off, first.starts_at + hours * HOUR, None, at(0))
    assert local(put_off) == "2027-01-15 20:00" and local(week_after(moved)) == then
