"""A room whose rounds go on for second place, or whose turns have several cards."""

import pytest

from bot.rooms.ratings import after_match
from bot.rooms.stats import Stats
from bot.rooms.view import Views
from bot.tournaments.heats import outcomes_of
from render.news import Teller, texts
from tests.rooms.readers import SAY, World, labels
from tests.rooms.stories import after, dealt, person, refusal

ON = {"rules": ["play-on"], "length": "rounds 1"}
THREE = dealt(Ana="B1", Ben="B2", Cy="G9 G8", **ON)
FOURS = dealt(Ana="B4 G4 R4 Y9 Y8", Ben="G2 G3", rules=["multiples"])


def test_whoever_is_out_sees_their_place_and_can_still_catch_and_vote():
    room = after(THREE, "Ana plays B1")
    hand = World(room).hand(person("Ana"))
    assert "#1" in hand.text and labels(hand) == ["Catch"]
    assert refusal(room, "Ana proposes to pause") is None


def test_whoever_is_out_is_never_timed_out():
    room = after(dealt(Ana="B1", Ben="G2 G3 G4", Cy="G9 G8 G7", **ON), "Ana plays B1, 600 s pass")
    assert not room.seats[0].away and room.seats[0].house_turns == 0


def test_whoever_is_out_keeps_their_place_if_they_leave():
    result = after(THREE, "Ana plays B1, Ana leaves, Ben plays B2").result
    assert result.of(person("Ana").id).won and result.winners == (0,)
    assert [each.place for each in outcomes_of(result)] == [1, 2, 3]


def test_but_not_if_more_rounds_follow():
    room = dealt(Ana="B1", Ben="B2", Cy="G9", rules=["play-on"])
    room = after(
        room, "Ana plays B1, Ana leaves, Ben plays B2, Ben deals, Di moderates and ends it"
    )
    assert room.result.of(person("Ana").id).how == "left"


def test_the_house_finishes_a_round_at_once():
    room = after(
        dealt(Ana="B1", Ben="G2 G3", Cy="G9 G8", **ON), "Ben leaves, Cy leaves, Ana plays B1"
    )
    assert after(room, "0 s pass").result.winners == (0,)


def test_and_does_so_when_everyone_has_left():
    room = after(THREE, "Ana plays B1, Ana leaves, Ben leaves, Cy leaves")
    assert room.result.of(person("Ana").id).won


def test_the_cards_that_may_follow_are_lit_beside_done():
    world = World(after(FOURS, "Ana plays B4"))
    lit = {label for label, _ in world.commands_on(world.hand(person("Ana")))}
    assert lit == {"Done", "🟩 4", "🔺 4"}


def test_cards_of_a_rank_are_told_as_one_play():
    room = Views(after(FOURS, "Ana plays B4, Ana plays G4, Ana stops")).public
    (told,) = texts(Teller(room, SAY).for_table())
    assert "🔷 4" in told and "🟩 4" in told


def test_a_turn_that_runs_out_is_finished_by_the_house():
    room = after(FOURS, "Ana plays B4, 60 s pass")
    assert room.turn == 1 and room.table_view().counts[0] == 2 and room.seats[0].missed == 1


def test_leaving_and_coming_back_after_going_out_costs_nothing():
    room = dealt(Ana="B1", Ben="B2 B3 B4 B5", Cy="B6 B7 B8 B9", **ON)
    others = ", ".join(f"Ben plays B{n}, Cy plays B{n + 4}" for n in (2, 3, 4))
    room = after(room, f"Ana plays B1, Ana leaves, {others}, Ana joins, Ben plays B5")
    assert room.result.of(person("Ana").id).won


@pytest.mark.parametrize("tournament", [None, "night"])
def test_the_place_of_someone_forgotten_after_going_out_passes_to_nobody(tournament):
    room = after(THREE._replace(tournament=tournament), "Ana plays B1, Ana is forgotten")
    room = after(room, "Ben plays B2")
    assert room.result.places == (1, 2, 3) and room.result.named_at(0)[:4] == (None, 0, 1, True)
    assert after_match(room, [Stats(2, sigma=2), Stats(3, sigma=2)])[1].mu < Stats(3).mu


def test_several_cards_are_one_turn_whoever_plays_them():
    seat = after(FOURS, "60 s pass").seats[0]
    assert (seat.house_turns, after(FOURS, "Ana plays B4, Ana plays G4").seats[0].own_turns) == (
        1,
        1,
    )


def test_a_catch_between_two_cards_of_a_rank_is_told_between_them():
    room = dealt(Ana="B4 G4 R4", Ben="G2 G3", rules=["multiples"], stock="Y1 Y2")
    room = after(room, "Ana plays B4, Ana plays G4, Ben catches, 2 s pass, Ana plays R4")
    first, catch, last = texts(Teller(Views(room).public, SAY).for_table())
    assert "🟩 4" in first and "Ben caught Ana, who drew" in catch and "🟩 4" not in last


def test_a_round_is_won_by_someone_who_leaves_after_going_out():
    room = after(THREE, "Ana plays B1, Ana leaves, Ben plays B2")
    assert room.player(person("Ana").id)[1].rounds_won == 1
