"""Choosing teams, sitting in them, and what a team's match counts for."""

import pytest

from bot.rooms.refusals import Why
from bot.rooms.view import Views
from cards.moves import IllegalMove
from tests.rooms.readers import World
from tests.rooms.stories import after, cases, dealt, lobby, person, refusal, sitters

PAIRS = ["teams-2"]
FOUR = lobby("Ana Ben Cy Di", rules=PAIRS)
PLAYING = dealt(Ana="B1", Ben="G2 G3", Cy="Y9 W", Di="R4 R6", rules=PAIRS, length="rounds 1")

SEATED = {
    "with no choice, people alternate": (FOUR, "", "Ana Ben Cy Di"),
    "alone, the house makes up the table": (lobby("Ana", rules=PAIRS), "", "Ana house house house"),
    "a choice moves nobody else": (
        lobby("Ana Ben", rules=PAIRS), "Ben chooses team A", "Ana house Ben house",
    ),
    "the table grows for a large team": (
        FOUR, "Ben chooses team A", "Ana Di Ben house Cy house",
    ),
    "and for a third team": (
        lobby("Ana Ben", rules=["teams-3"]), "", "Ana Ben house house house house",
    ),
    "a choice of a team that is gone is forgotten": (
        lobby("Ana Ben", rules=["teams-3"]),
        "Ben chooses team C, Ana ticks classic, Ana ticks teams",
        "Ana Ben house house",
    ),
}  # fmt: skip


@cases("room, story, seats", SEATED)
def test_the_deal_seats_the_teams_in_turn(room, story, seats):
    room = after(after(room, story), "Ana starts")
    assert sitters(room) == seats and len(room.seats) in room.options.rules.seat_counts


def test_the_host_stays_host_in_another_seat():
    room = after(FOUR, "Ana chooses team B, Ben chooses team A, Ana starts")
    assert room.host == room.seat_of(person("Ana").id) == 1


def test_only_the_host_shuffles_and_the_teams_come_out_even():
    assert refusal(FOUR, "Ben shuffles") is Why.NOT_HOST
    lopsided = after(FOUR, "Ben chooses team A, Di chooses team A")
    shuffled = {
        Views(after(lopsided._replace(since=n), "Ana shuffles")).public.team_of for n in range(20)
    }
    assert len(shuffled) > 2 and all(sorted(teams) == [0, 0, 1, 1] for teams in shuffled)


def test_a_team_is_never_larger_than_ten_seats_allow():
    room = lobby("Ana Ben Cy", rules=["teams-4"])
    assert refusal(room, "Ben chooses team A, Cy chooses team A") is Why.TEAM_FULL


def test_a_hand_shows_a_partners_cards_and_no_other_screen_does():
    world = World(PLAYING)
    screens = {name: world.hand(person(name)) for name in ("Ana", "Ben", "Di", "Eve")}
    assert [name for name, screen in screens.items() if "🟡 9" in screen.text] == ["Ana"]
    assert "🟡 9" not in repr(world.table(PLAYING.home))


def test_a_team_wins_together_and_a_rematch_keeps_it():
    room = after(PLAYING, "Ana plays B1")
    assert [each.won for each in room.result.counted] == [True, False, True, False]
    assert room.result.places == (1, 2, 1, 2) and room.result.level is None
    assert [seat.tally.rounds_won for seat in room.seats] == [1, 0, 1, 0]
    again = after(room, "Ben leaves, Ana rematches, Ana starts")
    assert sitters(again) == "Ana Di Cy house"


def test_a_match_whose_people_are_all_on_one_team_is_against_the_house():
    room = after(lobby("Ana Ben", rules=PAIRS), "Ben chooses team A, Ana starts")
    assert after(room, "Di moderates and ends it").result.level == "normal"


def test_a_newcomer_takes_a_seat_and_none_is_added():
    room = dealt(Ana="3H", Ben="4C", Cy="5C", Di="6C", top="9H", game="locos", rules=PAIRS)
    assert sitters(after(room, "Eve joins, Ana plays 3H, Ana deals")) == "Ana Ben Cy Di"
    freed = after(room, "Eve joins, Di leaves, Ana plays 3H, Ana deals")
    assert sitters(freed) == "Ana Ben Cy Eve"


def test_nobody_catches_a_partner():
    room = dealt(Ana="B1 B2", Ben="G2", Cy="Y9", Di="R4", rules=PAIRS)
    with pytest.raises(IllegalMove):
        after(room, "Ana plays B1, Cy catches")
    assert after(room, "Ana plays B1, Di catches, 2 s pass").table_view().counts[0] == 3


LONG = dealt(Ana="B1", Ben="G2 G3", Cy="Y9 W", Di="R4 R6", rules=PAIRS)


def test_a_place_kept_by_someone_voted_out_does_not_split_their_team():
    room = after(LONG, "Ana plays B1, Ben proposes to remove Ana, Cy agrees, Di agrees")
    overtaken = room._replace(match=room.match._replace(totals=(15, 90, 15, 90)))
    result = after(overtaken, "Eve moderates and ends it").result
    assert (result.places, result.winners) == ((2, 1, 2, 1), (1, 3))
    assert result.of(person("Ana").id).place == 1


def test_a_team_gains_nothing_when_one_of_it_votes_to_stop():
    story = "Ana plays B1, Ana proposes to finish, Ben agrees, Di agrees, Cy disagrees"
    against = after(LONG, story).result.of(person("Cy").id)
    assert against.stopped_it and not (against.won or against.may_gain or against.may_lose)


def test_a_seat_that_teams_add_goes_to_the_line_before_the_house():
    room = after(FOUR, "Ben chooses team A, Eve joins, Ana starts")
    assert sitters(room) == "Ana Di Ben Eve Cy house" and not room.line
