"""A daily's deals, house and par are the same for everyone."""

from random import Random

import pytest

from bot.rooms import daily, moves, playing
from bot.rooms.deadlines import next_deadline, pass_deadline
from bot.rooms.options import Daily
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from cards.house import choose
from cards.moves import CALL, CATCH

SECRET = "a secret for this test"
DAY = 20_000
both_games = pytest.mark.parametrize("day", [DAY, DAY + 1])


def begun(day, person=1, secret=SECRET, server=1, par=0, net=True):
    who = Person(person, f"Player {person}", Place.private(server, person))
    return daily.begin(
        secret,
        Daily(day, par, net and daily.game_of(day).winner_collects),
        who,
        Moment(0, Random(person)),
    )


def played(room, now=0, level="normal", elsewhere=0):
    """By taps and timers. Only `hard` calls and catches. `elsewhere` seeds all other chance."""
    (who,), chance = room.people, Random(elsewhere)
    while not room.ended:
        moment, move = Moment(now, chance), None
        if level == "hard" and room.catchable is not None and room.lapse.held is None:
            move = CALL if room.catchable == daily.SEAT else CATCH
        elif room.turn is None:
            room = playing.next_round(room, who, room.step, moment)
            continue
        elif next_deadline(room).kind == "idle":
            move = choose(
                room.seat_view(daily.SEAT), level, playing.house_chance(room, moment, "par")
            )
        if move:
            room = moves.move(room, who, room.step, move, moment)
        else:
            now = next_deadline(room).at
            room = pass_deadline(room, Moment(now, chance))
    return room


def dealt_cards(room):
    """Without who leads, which in Ochos Locos is whoever went out."""
    return [entry.partition("\n")[2] for entry in room.unsaved if entry.startswith("deal")]


@both_games
def test_par_is_the_same_twice_and_is_what_hard_scores_in_the_real_room(day):
    scored = daily.score(played(begun(day), level="hard"))
    assert {daily.with_par(SECRET, day, net=day == DAY).par for _ in range(2)} == {scored}


@both_games
def test_the_house_answers_the_same_moves_in_the_same_way(day):
    one, other = (played(begun(day, person), elsewhere=person) for person in (1, 2))
    assert one.id != other.id and one.unsaved == other.unsaved


@both_games
def test_the_deals_are_the_same_whatever_the_player_does(day):
    one, other = (played(begun(day), level=level) for level in ("easy", "normal"))
    assert one.unsaved != other.unsaved
    assert dealt_cards(one) == dealt_cards(other) and len(set(dealt_cards(one))) == daily.ROUNDS


def test_another_day_or_another_secret_deals_other_cards():
    rooms = begun(DAY), begun(DAY + 2), begun(DAY, secret="another")
    assert len({room.match.round.hands for room in rooms}) == 3
