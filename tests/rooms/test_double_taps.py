"""The second half of a double tap is no error, but another move from the same screen is."""

import pytest

from bot.rooms.commands import MakeMove
from bot.rooms.refusals import Refusal
from cards.record.reading import read_move
from tests.rooms.stories import ask, at, cases, dealt, person

RACES = {
    "another card": ("play B1", "play B2"),
    "another suit": ("play W G", "play W R"),
    "another seat to swap with": ("play B7 2", "play B7 3"),
}


@cases("made, other", RACES)
def test_only_the_very_same_move_is_taken_for_a_double_tap(made, other):
    room = dealt(Ana="B1 B2 B7 W", Ben="G1 G2", Cy="G3 G4", rules=["seven-zero"])
    made, other = (MakeMove(room.step, read_move(room.game, each)) for each in (made, other))
    moved = ask(room, person("Ana"), made, at(1))
    assert ask(moved, person("Ana"), made, at(1)) == moved != room
    with pytest.raises(Refusal):
        ask(moved, person("Ana"), other, at(1))
