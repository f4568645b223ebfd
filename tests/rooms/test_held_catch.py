"""A catch that is still held when someone moves."""

from random import Random

import pytest

from bot.rooms import lobby, moves, seating
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from cards.games import OCHO
from cards.moves import CATCH, DRAW, Move
from cards.rules import Rules
from tests.chat.hall import dealt
from tests.rooms import stories

ANA, BEN = Person(1, "Ana", Place(1, 10)), Person(2, "Ben", Place(1, 10))
NOW = Moment(0.0, Random(1))


def drawing_under_a_held_catch(stock):
    """Ana skips Ben and forgets to call. He catches her early, and her last card does not fit."""
    room = lobby.open_room(ANA, Options(Rules(OCHO), OCHO.default_length), 0, NOW)
    room = dealt(seating.join(room, BEN, NOW), NOW, ("Bskip R2", "G1 G2"), "B7", stock, 60)
    room = moves.move(room, ANA, room.step, Move("play", OCHO.cards["BSKIP"]), NOW)
    room = moves.move(room, BEN, room.step, CATCH, NOW)
    assert room.table_view().counts == (1, 2)
    return moves.move(room, ANA, room.step, DRAW, NOW)


def test_when_the_penalty_makes_the_move_illegal_only_the_catch_lands():
    room = drawing_under_a_held_catch(stock="B9 Y1 Y2")
    assert sorted(card.code for card in room.seat_view(0).hand) == ["B9", "R2", "Y1"]
    assert room.seat_view(0).legal == (Move("play", OCHO.cards["B9"]),)
    assert (room.seats[0].tally.caught, room.seats[1].tally.catches) == (1, 1)


def test_when_the_move_stays_legal_it_follows_the_catch():
    room = drawing_under_a_held_catch(stock="Y1 Y2 Y3")
    assert (room.table_view().counts, room.turn) == ((4, 2), 1)


@stories.cases(
    ("second", "why"),
    {
        "another card": ("plays B5", Why.MOVED_ALREADY),
        "another colour": ("plays W G", Why.MOVED_ALREADY),
        "the same again": ("plays W R", None),
    },
)
def test_a_move_that_waits_cannot_be_changed(second, why):
    room = stories.dealt("B9", Ana="B1 R2", Ben="W B5 G1")
    waiting = "Ana plays B1, Ben catches, Ben plays W R"
    assert stories.refusal(room, f"{waiting}, Ben {second}") is why


def test_a_different_move_is_refused_even_when_the_catch_is_overdue():
    room = stories.dealt("B9", Ana="B1 R2", Ben="B4 B5 G1")
    room = stories.after(room, "Ana plays B1, Ben catches, Ben plays B4")
    overdue = stories.at(moves.GRACE)
    with pytest.raises(Refusal) as refusal:
        moves.move(room, stories.person("Ben"), room.step, Move("play", OCHO.cards["B5"]), overdue)
    assert refusal.value.why is Why.MOVED_ALREADY


def test_a_call_is_too_late_only_while_the_catch_has_left_too_many_cards():
    room = stories.dealt("B9", Ana="B1 R2", Ben="B7 B4 B5", rules=["seven-zero"])
    caught = "Ana plays B1, Ben catches, 3 s pass"
    assert stories.refusal(room, f"{caught}, Ana calls") is Why.CALL_TOO_LATE
    assert stories.refusal(room, f"{caught}, Ben plays B7 Ana, Ana calls") is None
