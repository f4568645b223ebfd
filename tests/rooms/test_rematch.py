"""Who plays the next match."""

from bot.rooms.refusals import Why
from tests.rooms.stories import after, cases, dealt, line, refusal, sitters

# Ana wins by playing B1. Then come Ben, Di and Cy.
FOUR = dealt(Ana="B1", Ben="G2", Cy="G9", Di="G3", length="rounds 1")
TWO = dealt(Ana="B1", Ben="G2", length="rounds 1")
WITH_HOUSE = dealt(Ana="B1", Ben="G2", Cy="G9", house="G3", length="rounds 1")
WON = "Ana plays B1"

NEXT = {
    "everyone stays": (WITH_HOUSE, f"{WON}, Ben rematches", "Ana Ben Cy house", ""),
    "a leaver is left out": (FOUR, f"{WON}, Di leaves, Ben rematches", "Ana Ben Cy", ""),
    "someone away is left out": (FOUR, f"Cy is away, {WON}, Ben rematches", "Ana Ben Di", ""),
    "someone away may ask for it": (TWO, f"Ben is away, {WON}, Ben rematches", "Ana Ben", ""),
    "someone banned is left out": (FOUR, f"{WON}, Ben rematches with Cy banned", "Ana Ben Di", ""),
    "someone banned leaves the line": (
        FOUR, f"Eve joins, {WON}, Ben rematches with Eve banned", "Ana Ben Cy Di", "",
    ),
    "the house joins someone left alone": (
        TWO, f"{WON}, Ben leaves, Ana rematches", "Ana house", "",
    ),
    "the house gives way before anyone": (
        WITH_HOUSE, f"Eve joins, {WON}, Ben rematches", "Ana Ben Cy Eve", "",
    ),
    "the last placed gives way": (
        FOUR, f"Eve joins, {WON}, Ben rematches", "Ana Ben Di Eve", "Cy",
    ),
    "as many give way as wait": (
        FOUR, f"Eve joins, Flo joins, {WON}, Eve rematches", "Ana Ben Eve Flo", "Cy Di",
    ),
    "a finished table can be joined": (TWO, f"{WON}, Cy joins, Ana rematches", "Ana Ben Cy", ""),
    "or joined again": (TWO, f"{WON}, Ben leaves, Ben joins, Ana rematches", "Ana Ben", ""),
    "or was voted out": (
        FOUR, f"Ana proposes to remove Di, Ben agrees, Cy agrees, {WON}, Di joins, Ana rematches",
        "Ana Ben Cy Di", "",
    ),
    "a leaver's seat spares a loser": (
        FOUR, f"Eve joins, Flo joins, {WON}, Di leaves, Ben rematches", "Ana Ben Eve Flo", "Cy",
    ),
    "winners stay, however many wait": (
        dealt(Ana="B1", Ben="G0", Cy="Y0", Di="R0", length="rounds 1"),
        f"Eve joins, {WON}, Ben rematches", "Ana Ben Cy Di", "Eve",
    ),
}  # fmt: skip

REFUSED = {
    "before the end": (TWO, "Ana rematches", Why.NOT_OVER),
    "to a stranger": (TWO, f"{WON}, Cy rematches", Why.NO_SEAT),
    "to someone who was kicked": (FOUR, f"Di is kicked, {WON}, Di rematches", Why.KICKED),
    "in a tournament": (
        TWO._replace(tournament="night"), f"{WON}, Ana rematches", Why.TOURNAMENT_TABLE,
    ),
}  # fmt: skip

BARS = {
    "a kick does": ("Di is kicked", Why.KICKED),
    "a vote does not": ("Ana proposes to remove Di, Ben agrees, Cy agrees", None),
}


@cases("room, story, seated, waiting", NEXT)
def test_a_rematch_seats_those_who_are_there_and_then_the_line(room, story, seated, waiting):
    room = after(room, story)
    assert (room.phase, sitters(room), line(room)) == ("lobby", seated, waiting)


@cases("room, story, why", REFUSED)
def test_a_rematch_is_refused(room, story, why):
    assert refusal(room, story) is why


@cases("removal, why", BARS)
def test_a_removal_may_outlast_its_match(removal, why):
    assert refusal(FOUR, f"{removal}, {WON}, Ana rematches, Di joins") is why


@cases("story, host", {"the host": (WON, "Ana"), "or the asker": (f"{WON}, Ana leaves", "Di")})
def test_a_rematch_is_hosted_by(story, host):
    room = after(FOUR, f"{story}, Di rematches")
    assert room.seats[room.host].person.name == host


def test_a_rematch_is_a_new_room_with_the_same_code_and_options():
    room = after(TWO, f"{WON}, 5 s pass, Ben rematches")
    assert (room.follows, room.code, room.options) == (TWO.id, TWO.code, TWO.options)
    assert room.id != TWO.id


def test_with_no_round_scored_lots_decide_who_gives_way_and_spare_the_host():
    full = after(
        dealt(Ana="B1", Ben="G2", Cy="G3", Di="G4"), "Eve joins, Flo moderates and ends it"
    )
    gave_way = {line(after(full._replace(id=str(n)), "Ana rematches")) for n in range(20)}
    assert gave_way == {"Ben", "Cy", "Di"}
    assert after(full, "Ana rematches").departures[0].why == "drew lots"
