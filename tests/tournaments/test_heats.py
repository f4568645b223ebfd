"""A heat's room, and the outcomes that are read from it."""

from bot.rooms.view import Views
from bot.tournaments import entering, heats
from bot.tournaments.tournament import Heat
from tests.rooms.stories import after, cases, dealt
from tests.tournaments.sample import at, person, signed_up

CALLED_OFF = "Di calls it off"


def table(*hands):
    room = dealt(length="rounds 1", **dict(zip(("Ana", "Ben", "Cy"), hands, strict=True)))
    return room._replace(tournament="night")


ONCE_ROUND = "Ana plays B1, Ben plays B2, Cy plays B3"
OUTCOMES = {
    "a round that is scored gives the places, even to those who had no turn": (
        table("B1", "G9", "G2"), "Ana plays B1", ["1", "3", "2"],
    ),
    "the totals rank before the cards in hand": (
        table("B1", "G0", "G2"), "Ana plays B1", ["1", "2", "3"],
    ),
    "with no round scored, fewer points in hand rank higher": (
        table("B1 G4 G5", "B2 Gskip", "B3 Y1 Y2 Y3"), f"{ONCE_ROUND}, {CALLED_OFF}",
        ["2", "3", "1"],
    ),
    "equal points in hand share a place": (
        table("B1 G4 G5", "B2 G9", "B3 W"), f"{ONCE_ROUND}, {CALLED_OFF}", ["1", "1", "3"],
    ),
    "a deal alone earns nothing, and drops only the one who was waited for": (
        table("B1", "G2", "G3"), CALLED_OFF, ["1, no-show, dropped", "1, no-show", "1, no-show"],
    ),
    "nobody is a no-show for a turn that never came": (
        table("B1 B9", "G2", "G3"), "Ana plays B1, Di moderates and ends it", ["3", "1", "2"],
    ),
    "a moderator who ends it before a move drops nobody": (
        table("B1", "G2", "G3"), "Di moderates and ends it", ["1, no-show"] * 3,
    ),
    "a no-show comes last and is dropped, though the house goes out for them": (
        table("B1", "G2", "G3"), "60 s pass", ["3, no-show, dropped", "1", "2"],
    ),
    "a no-show who turns up before the end is drawn again": (
        table("B1 G8 G9", "B2", "G3"), "60 s pass, Ana looks, Ben plays B2",
        ["3, no-show", "1", "2"],
    ),
    "someone who played and went away scores, and is dropped": (
        table("B1 G8 G9", "B2", "G3"), "Ana plays B1, Ana is away, Ben plays B2",
        ["3, dropped", "1", "2"],
    ),
    "a leaver comes behind everyone": (
        table("B1", "G2", "G3"), "Ben leaves, Ana plays B1", ["1", "4, no-show, dropped", "2"],
    ),
}  # fmt: skip


def summary(outcome):
    marks = ["no-show"] * (not outcome.played) + ["dropped"] * (not outcome.stayed)
    return ", ".join([str(outcome.place), *marks])


@cases("room, story, expected", OUTCOMES)
def test_a_room_gives_each_seat_its_outcome(room, story, expected):
    room = after(room, story)
    assert room.ended and list(map(summary, heats.outcomes_of(room.result))) == expected


def test_a_table_that_was_never_dealt_scores_and_drops_nobody():
    outcomes = heats.never_dealt(Heat("room", (0, 1, 2)))
    assert [(each.played, each.stayed) for each in outcomes] == [(False, True)] * 3


def test_entrants_sit_as_drawn_and_the_house_sits_for_any_who_have_gone():
    tournament = entering.remove(signed_up(4), person(0).id)
    room = heats.room_of(tournament, Heat("room", (2, 0, 3)), 11, at(0))
    assert [seat.person and seat.person.name for seat in room.seats] == ["P2", None, "P3"]
    assert (room.id, room.phase, room.tournament) == ("room", "playing", tournament.id)
    assert {place.channel for place in (*room.tables, *(who.place for who in room.people))} == {11}


def test_a_tables_own_result_crowns_the_best_of_those_who_played():
    room = after(table("B1", "G2", "G3"), "60 s pass")
    assert Views(room).public.table.winners == (1,)
    assert [room.player(each.person)[0].name for each in room.result.counted if each.won] == ["Ben"]
