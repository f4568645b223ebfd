"""A daily scores only for someone who sees every round out."""

import pytest

from bot.rooms import daily, leaving, playing
from bot.rooms.commands import Leave, Propose
from bot.rooms.deadlines import next_deadline
from bot.rooms.refusals import Refusal, Why
from bot.rooms.view import Views
from cards.house import choose
from tests.rooms.stories import ask, at, cases
from tests.rooms.test_daily import DAY, begun, both_games

MIDNIGHT = (DAY + 1) * 24 * 3600


def after_rounds(rounds, day=DAY):
    return played_on(begun(day), rounds)


def played_on(room, rounds=daily.ROUNDS):
    moment = at(0)
    while len(room.sheet) < rounds:
        if room.turn is None:
            room = playing.deal_next(room, moment)
        move = choose(room.seat_view(room.turn), "normal", moment.chance)
        room = playing.take_turn(room, room.turn, move, moment)
    return room


def given_up(room):
    return ask(room, room.people[0], Propose("finish"), at(MIDNIGHT))


def forgotten(room):
    return leaving.forget(room, room.people[0].id, at(0))


UNSCORED = {
    "still under way": (2, lambda room: room),
    "given up at the deal": (0, given_up),
    "given up after two rounds": (2, given_up),
    "given up in the last round": (2, lambda room: given_up(playing.deal_next(room, at(0)))),
    "left to expire": (2, lambda room: playing.end(room, at(MIDNIGHT))),
    "played out without its player": (2, lambda room: played_on(forgotten(room))),
}


@both_games
def test_a_whole_daily_scores_its_players_three_rounds(day):
    room = after_rounds(daily.ROUNDS, day)
    assert daily.score(room) == sum(points[daily.SEAT] for points in room.sheet)


@pytest.mark.parametrize("day", range(DAY, DAY + 12, 2))
def test_in_ocho_what_is_left_in_the_hand_comes_off_the_score_on_every_screen(day):
    room, expected = begun(day), 0
    for rounds in range(1, daily.ROUNDS + 1):
        room = played_on(room, rounds)
        left = [sum(card.points for card in hand) for hand in room.match.round.hands]
        expected += sum(left) if room.match.round.out == daily.SEAT else -left[daily.SEAT]
        table = Views(room).public.table
        assert table.totals[daily.SEAT] == expected and sum(table.totals) == 0
        assert table.places[table.totals.index(max(table.totals))] == 1
    assert daily.score(room) == expected


def test_one_that_was_begun_under_the_earlier_scoring_keeps_it():
    room = played_on(begun(DAY, net=False))
    assert daily.score(room) == room.match.totals[daily.SEAT] != daily.score(after_rounds(3))


def test_the_next_round_waits_to_be_asked_for():
    assert next_deadline(after_rounds(1)).kind == "idle"


@cases("rounds, then", UNSCORED)
def test_there_is_no_score_for_a_daily(rounds, then):
    assert daily.score(then(after_rounds(rounds))) is None


@cases(
    "command, now",
    {
        "finished before midnight": (Propose("finish"), MIDNIGHT - 1),
        "paused by a vote": (Propose("pause"), MIDNIGHT),
        "left": (Leave(), MIDNIGHT),
    },
)
def test_a_daily_cannot_be(command, now):
    room = begun(DAY)
    with pytest.raises(Refusal) as refused:
        ask(room, room.people[0], command, at(now))
    assert refused.value.why is Why.DAILY_TABLE
