"""What a hand and a table say after each awkward thing, on pure rooms."""

import pytest

from bot.chat.screens.names import tidied
from bot.chat.screens.scores import sheet
from bot.rooms import daily
from bot.rooms.commands import Propose
from bot.rooms.options import Daily
from bot.rooms.pace import DAY
from bot.rooms.view import Views
from tests.rooms.readers import SAY, World, labels
from tests.rooms.stories import NAMES, after, ask, at, dealt, person

ANA, BEN = person("Ana"), person("Ben")
LAPSE = dealt(Ana="B1 B2", Ben="B3 G4 G5", Cy="B4 B5 B6", stock="Y1 Y2 Y3 Y4")


def test_a_catch_is_told_after_the_play_and_once():
    world = World(after(LAPSE, "Ana plays B1, Ben catches, 2 s pass"))
    hand = world.hand(BEN).text
    assert hand.index("Ana played") < hand.index("You caught Ana")
    assert "caught" not in world.table(BEN.place).text


def test_the_first_catch_says_what_to_tap_and_a_later_one_does_not():
    room = after(LAPSE, "Ana plays B1, Ben catches, 2 s pass")
    again = room.with_seat(0, room.seats[0]._replace(tally=room.seats[0].tally._replace(caught=2)))
    assert ["**Last card!**" in World(it).hand(ANA).text for it in (room, again)] == [True, False]


def test_nothing_is_lit_while_a_move_waits_behind_a_catch():
    world = World(after(LAPSE, "Ana plays B1, Cy catches, Ben plays B3"))
    hand = world.hand(BEN)
    assert "Your turn" not in hand.text and not list(world.commands_on(hand))


def test_a_play_that_changes_the_suit_outlasts_the_draws_after_it():
    room = dealt(Ana="R1 R2", Ben="W G1 G2", Cy="R3 R4", Di="R5 R6", top="R7", stock="R8 R9")
    room = after(room, "Ana plays R1, Ben plays W G, Cy draws, Di draws")
    assert "Ben played" in World(room).hand(ANA).text


def test_a_vote_whose_caller_leaves_is_said_to_have_ended():
    room = after(LAPSE, "Ben proposes to pause, Ben leaves")
    assert "The vote ended" in World(room).table(room.home).text


def test_a_daily_that_is_given_up_says_so():
    room = daily.begin("secret", Daily(0, par=0), ANA, at(0))
    assert (
        "You gave up"
        in World(ask(room, ANA, Propose("finish"), at(DAY))).hand(ANA, by_table=False).text
    )


def test_only_the_first_in_line_is_next():
    full = dealt(Ana="B1", Ben="G2", Cy="G3", Di="G4")
    worlds = World(full), World(after(full, "Eve joins"))
    assert [labels(each.hand(person("Flo"))) for each in worlds] == [
        ["I'm next"],
        ["Join the line"],
    ]


@pytest.mark.parametrize("seats", [4, 7])
def test_the_score_sheet_has_every_seat_in_lines_that_fit_a_phone(seats):
    hands = dict(zip(NAMES, ["B1", "G1", "G2", "G3", "G4", "G5", "G6"][:seats], strict=False))
    room = after(dealt(**hands, rules=["big-table"]), "Ana plays B1")
    grid = sheet(Views(room).public, None, SAY).text.split("```")[1]
    assert max(map(len, grid.splitlines())) <= 23 and all(name[:4] in grid for name in hands)


@pytest.mark.parametrize("name", ["\U0001d159", "\u2800", "\u3164", "\ue000", "\U00013441 \u200d"])
def test_a_name_that_draws_nothing_is_no_name(name):
    assert tidied(name) == "" and all(map(tidied, ("🦊", "ᓚᘏᗢ", "★", "🇪🇸", "...")))
