from random import Random

import pytest

from bot.rooms import lobby, playing
from bot.rooms.codes import new_code, read_code
from bot.rooms.options import Options
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from cards.games import OCHO
from cards.house import choose
from cards.length import Length
from cards.rules import Rules

MOMENT = Moment(0, Random(1))


def open_tally():
    host, options = Person(1, "Ana", Place(1, 1)), Options(Rules(OCHO), Length("open"))
    return playing.start(lobby.open_room(host, options, 1, MOMENT), host, options, MOMENT)


def moved(room):
    if room.turn is None:
        return playing.deal_next(room, MOMENT)
    move = choose(room.seat_view(room.turn), "normal", MOMENT.chance)
    return playing.take_turn(room, room.turn, move, MOMENT)._replace(unsaved=())


def test_a_match_is_finished_at_two_hundred_rounds():
    room = open_tally()
    while not room.ended and len(room.sheet) <= 200:
        room = moved(room)
    assert room.ended and room.match.scored == 200 and room.match.winners


def test_a_round_that_reaches_two_thousand_moves_finishes_the_match_and_scores_nothing():
    room = moved(open_tally()._replace(entries=1 + 1998))
    assert not room.ended
    room = moved(room)
    assert room.ended and room.match.totals == (0, 0)


def test_codes_have_six_characters_and_no_look_alikes():
    codes = [new_code(Random(seed)) for seed in range(500)]
    assert {len(code) for code in codes} == {6} and not set("".join(codes)) & set("0O1IL")


@pytest.mark.parametrize(
    "typed",
    ["k7qm2x", " K7Q-M2X ", "`K7QM2X`", "k7 qm 2x", "/cards join code:K7QM2X", "Ｋ７ＱＭ２Ｘ"],
)
def test_a_code_is_read_as_people_paste_it(typed):
    assert read_code(typed) == "K7QM2X"
