"""Who gets a seat, who waits for one, and who is turned away."""

from bot.rooms.commands import Join
from bot.rooms.refusals import Why
from bot.rooms.seat import Person
from bot.rooms.seating import MAX_LINE
from bot.rooms.venue import Place
from tests.rooms.stories import (
    ABROAD,
    HOME,
    after,
    ask,
    at,
    cases,
    dealt,
    line,
    lobby,
    refusal,
    sitters,
)

FULL_LOBBY = lobby("Ana Ben Cy Di")
# In each of these, Ana ends the first of three rounds by playing B1.
TWO = dealt(Ana="B1", Ben="G2")
WITH_HOUSE = dealt(Ana="B1", Ben="G2", Cy="G3", house="G4")
FULL = dealt(Ana="B1", Ben="G2", Cy="G3", Di="G4")
CODE_ONLY = dealt(Ana="B1", Ben="G2", options={"code_only": True})

OVER = after(dealt(Ana="B1", Ben="G2", length="rounds 1"), "Ana plays B1")
PAUSED = "Ana proposes to pause, Ben agrees"

SEATED = {
    "a lobby seats people as they come": (lobby("Ana"), "Cy joins, Ben joins", "Ana Cy Ben", ""),
    "joining twice takes one seat": (lobby("Ana"), "Ben joins, Ben joins", "Ana Ben", ""),
    "the house makes way in a full lobby": (
        lobby("Ana house house house"), "Ben joins", "Ana house house Ben", "",
    ),
    "a code opens a private lobby": (
        lobby("Ana", code_only=True), "Ben joins by code", "Ana Ben", "",
    ),
    "the line keeps its order": (
        FULL_LOBBY, "Eve joins, Flo joins, Eve joins", "Ana Ben Cy Di", "Eve Flo",
    ),
    "a lobby's free seat goes to the first in line": (
        FULL_LOBBY, "Eve joins, Flo joins, Ben leaves", "Ana Cy Di Eve", "Flo",
    ),
    "a house seat is taken at once, in mid-round": (WITH_HOUSE, "Eve joins", "Ana Ben Cy Eve", ""),
    "but not ahead of the line": (
        FULL, "Eve joins, Di leaves, Flo joins", "Ana Ben Cy house", "Eve Flo",
    ),
    "nor the seat of someone who has gone out": (
        dealt(Ana="B1", Ben="G2", Cy="G3", rules=["play-on"]),
        "Ana plays B1, Ana leaves, Di joins", "house Ben Cy", "Di",
    ),
    "a paused table has a line": (WITH_HOUSE, f"{PAUSED}, Eve joins", "Ana Ben Cy house", "Eve"),
    "unless everyone has left it": (TWO, "Ana leaves, Ben leaves, Cy joins", "Cy house", ""),
    "a finished table has a line": (OVER, "Cy joins, Di joins by code", "Ana Ben", "Cy Di"),
    "a house seat can be taken between rounds": (
        WITH_HOUSE, "Ana plays B1, Eve joins", "Ana Ben Cy Eve", "",
    ),
    "the first in line need not wait for the deal": (
        FULL, "Eve joins, Flo joins, Di leaves, Ana plays B1, Eve joins", "Ana Ben Cy Eve", "Flo",
    ),
    "a newcomer does not jump the line": (
        FULL, "Eve joins, Di leaves, Ana plays B1, Flo joins", "Ana Ben Cy house", "Eve Flo",
    ),
    "the second in line does not jump it": (
        FULL, "Eve joins, Flo joins, Di leaves, Ana plays B1, Flo joins",
        "Ana Ben Cy house", "Eve Flo",
    ),
    "a new seat waits for the deal": (TWO, "Ana plays B1, Cy joins", "Ana Ben", "Cy"),
    "the deal adds seats until the table is full": (
        TWO, "Cy joins, Di joins, Eve joins, Ana plays B1, Ana deals", "Ana Ben Cy Di", "Eve",
    ),
    "a free seat is given before the house's": (
        TWO, "Cy joins, Ben leaves, Ana plays B1, Ana deals", "Ana house Cy", "",
    ),
    "the house's seat is given before that of someone away": (
        WITH_HOUSE, "Ben is away, Eve joins, Ana plays B1, Ana deals", "Ana Ben Cy Eve", "",
    ),
    "someone away gives way to the line": (
        FULL, "Ben is away, Eve joins, Ana plays B1, Ana deals", "Ana Eve Cy Di", "",
    ),
    "someone who is back in time keeps their seat": (
        FULL, "Ben is away, Eve joins, Ana plays B1, Ben looks, Ana deals", "Ana Ben Cy Di", "Eve",
    ),
    "a seat that someone may come back to is given last": (
        WITH_HOUSE, "Ben leaves, Ana plays B1, Eve joins", "Ana house Cy Eve", "",
    ),
    "a seat is not kept for someone who was kicked": (
        WITH_HOUSE, "Ben is kicked, Ana plays B1, Eve joins", "Ana Eve Cy house", "",
    ),
    "a leaver takes their seat back in mid-round, ahead of the line": (
        FULL, "Eve joins, Ben leaves, Ben joins", "Ana Ben Cy Di", "Eve",
    ),
    "a leaver needs no code to come back": (CODE_ONLY, "Ben leaves, Ben joins", "Ana Ben", ""),
    "a code joins at a private table": (CODE_ONLY, "Cy joins by code", "Ana Ben", "Cy"),
}  # fmt: skip

TURNED_AWAY = {
    "a private lobby": (lobby("Ana", code_only=True), "Ben joins", Why.CODE_ONLY),
    "a private table's line": (CODE_ONLY, "Cy joins", Why.CODE_ONLY),
    "a tournament's table": (
        TWO._replace(tournament="night"), "Cy joins by code", Why.TOURNAMENT_TABLE,
    ),
    "a closed lobby": (lobby("Ana"), "Ana leaves, Ben joins", Why.LOBBY_CLOSED),
    "a private table that has finished": (
        OVER._replace(options=OVER.options._replace(code_only=True)), "Cy joins", Why.CODE_ONLY,
    ),
    "a finished table that they were kicked from": (
        dealt(Ana="B1", Ben="G2", length="rounds 1"), "Ben is kicked, Ana plays B1, Ben joins",
        Why.KICKED,
    ),
}  # fmt: skip

INHERITED = {
    "a new seat in Ocho has the lowest total": (TWO, "Ana plays B1", (2, 0, 0)),
    "a new seat in Ochos Locos has the highest": (
        dealt("5C", game="locos", Ana="5H", Ben="KS 8D"), "Ana plays 5H", (0, 60, 60),
    ),
    "a seat that is taken over keeps its total": (TWO, "Ana plays B1, Ana leaves", (2, 0)),
}  # fmt: skip

TURN_BEGAN = {
    "leaving and coming back wins no time": (FULL, "Ana leaves, Ana joins", 0),
    "whoever is left alone starts a new wait": (TWO, "Ben leaves", 30),
    "whoever was alone has a whole turn when a rival returns": (
        TWO, "Ben leaves, 120 s pass, Ben joins", 150,
    ),
}  # fmt: skip


@cases("room, story, seated, waiting", SEATED)
def test_seats_go_to_those_whose_turn_it_is_to_have_one(room, story, seated, waiting):
    room = after(room, story)
    assert (sitters(room), line(room)) == (seated, waiting)


@cases("room, story, why", TURNED_AWAY)
def test_someone_is_turned_away_from(room, story, why):
    assert refusal(room, story) is why


@cases("room, story, totals", INHERITED)
def test_a_newcomer_starts_on_a_fair_total(room, story, totals):
    assert after(room, f"{story}, Cy joins, Ben deals").match.totals == totals


@cases("room, story, since", TURN_BEGAN)
def test_a_seat_that_changes_hands_bends_no_clock(room, story, since):
    assert after(room, f"30 s pass, {story}").since == since


def test_a_leaver_comes_back_to_their_cards_and_their_tally():
    before = after(TWO, "Ana plays B1, Ana deals")
    room = after(before, "Ana leaves, Ana joins")
    assert room.match == before.match and room.seats[0].tally.rounds_won == 1


def test_a_guest_brings_a_table_and_takes_it_away_again():
    room = after(lobby("Ana"), "Guest joins")
    assert room.tables == (HOME, ABROAD)
    assert after(room, "Guest leaves").tables == (HOME,)


def test_the_line_has_an_end():
    room = FULL_LOBBY
    for number in range(MAX_LINE - 1):
        room = ask(room, Person(100 + number, "Stranger", HOME), Join(), at(0))
    assert refusal(room, "Eve joins, Flo joins") is Why.LINE_FULL


def test_joining_a_paused_tables_line_takes_nobodys_table_away():
    room = after(FULL, "Ana proposes to pause, Ben agrees, Cy agrees, Guest joins by code")
    third = Person(99, "Zed", Place(3, 30))
    assert ask(room, third, Join(by_code=True), at(0)).tables == (HOME, ABROAD, third.place)
