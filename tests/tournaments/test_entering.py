"""Who is in the next draw."""

from bot.rooms.refusals import Why
from bot.tournaments.commands import Join, Start
from bot.tournaments.standings import by_points
from bot.tournaments.tournament import MOST
from tests.rooms.stories import cases
from tests.tournaments.host import Host, World
from tests.tournaments.sample import OPTIONS, PLACE, person, signed_up
from tests.tournaments.stories import after, playing, refusal

FOUR, ONE_LEG = signed_up(4), signed_up(4, legs=1)
NEXT_LEG = "the leg ends, time is up"

DRAWN = {
    "joining twice enters once": ("P0 joins, it starts", "P0 P1 P2 P3"),
    "someone who left the sign-up is not drawn": ("P4 joins, P0 leaves, it starts", "P1 P2 P3 P4"),
    "nor is someone barred from it": ("P4 joins, P0 is barred, it starts", "P1 P2 P3 P4"),
    "a latecomer waits": ("it starts, P4 joins", "P0 P1 P2 P3"),
    "and plays the next leg": (f"it starts, P4 joins, {NEXT_LEG}", "P0 P1 P2 P3 P4"),
    "a leaver is out": (f"it starts, P0 leaves, {NEXT_LEG}", "P1 P2 P3"),
    "a leaver may come back": (f"it starts, P0 leaves, P0 joins, {NEXT_LEG}", "P0 P1 P2 P3"),
    "someone removed is out": (f"it starts, P0 is removed, {NEXT_LEG}", "P1 P2 P3"),
    "someone forgotten is out": (f"it starts, P0 is forgotten, {NEXT_LEG}", "P1 P2 P3"),
    "all who are barred are out": (f"it starts, P0 P2 are barred, {NEXT_LEG}", "P1 P3"),
    "a stranger's ban hides no other": (f"it starts, P9 P2 are barred, {NEXT_LEG}", "P0 P1 P3"),
    "someone may come back once their ban is lifted": (
        f"it starts, P0 is barred, P0 joins, {NEXT_LEG}", "P0 P1 P2 P3",
    ),
    "a no-show is out": ("it starts, the leg ends without P1, time is up", "P0 P2 P3"),
    "a no-show may come back": (
        "it starts, the leg ends without P1, P1 joins, time is up", "P0 P1 P2 P3",
    ),
}  # fmt: skip

REFUSED = {
    "joining after a removal": (FOUR, "P0 is removed, P0 joins", Why.REMOVED_FROM_TOURNAMENT),
    "joining after a removal and a ban": (
        FOUR, "P0 is removed, P0 is barred, P0 joins", Why.REMOVED_FROM_TOURNAMENT,
    ),
    "joining after a removal in mid-leg": (
        FOUR, "it starts, P0 is removed, the leg ends without P0, P0 joins",
        Why.REMOVED_FROM_TOURNAMENT,
    ),
    "joining in the last leg": (ONE_LEG, "it starts, P4 joins", Why.NO_LEG_LEFT),
    "but not coming back in it": (ONE_LEG, "it starts, P0 leaves, P0 joins", None),
    "coming back in the final": (
        ONE_LEG, f"it starts, P0 leaves, {NEXT_LEG}, P0 joins", Why.NO_LEG_LEFT,
    ),
    "joining a full one": (signed_up(MOST - 1), "P200 joins, P201 joins", Why.TOURNAMENT_FULL),
    "joining one that has ended": (FOUR, "it is cancelled, P4 joins", Why.TOURNAMENT_OVER),
    "leaving twice": (FOUR, "it starts, P0 leaves, P0 leaves", Why.NOT_ENTERED),
    "removing a stranger": (FOUR, "P4 is removed", Why.NOT_AN_ENTRANT),
}  # fmt: skip

LISTED = {
    "a leaver keeps theirs": ("P0 leaves", [0, 1, 2, 3]),
    "someone barred keeps theirs": ("P0 is barred", [0, 1, 2, 3]),
    "someone removed loses theirs": ("P0 is removed", [1, 2, 3]),
    "someone forgotten loses theirs": ("P0 is forgotten", [1, 2, 3]),
}


@cases("story, drawn", DRAWN)
def test_only_those_who_are_in_are_drawn(story, drawn):
    assert playing(after(FOUR, story)) == drawn


@cases("tournament, story, why", REFUSED)
def test_it_is_refused(tournament, story, why):
    assert refusal(tournament, story) is why


@cases("story, listed", LISTED)
def test_going_may_cost_a_place_in_the_standings(story, listed):
    tournament = after(FOUR, f"it starts, the leg ends, {story}")
    assert [line.entrant for line in by_points(tournament)] == listed


def test_comings_and_goings_cannot_lengthen_the_standings_for_ever():
    churn = ", ".join(f"P{n} joins, P{n} leaves" for n in range(4, 2 * MOST))
    crowded = after(FOUR, f"it starts, {churn}")
    assert refusal(crowded, "P900 joins") is Why.TOURNAMENT_FULL
    assert refusal(crowded, "P4 joins") is None


def test_a_ban_changes_nothing_in_one_that_has_ended():
    ended = after(FOUR, "it is cancelled")
    assert after(ended, "P0 is barred") == ended


async def test_the_service_leaves_someone_barred_in_the_break_out_of_the_next_draw(store):
    host = Host(store, World())
    night = (await host.tournaments.announce(person(0), OPTIONS, 2, None, None)).id
    for number in range(5):
        await host.tournaments.submit(night, person(number), Join())
    first_leg = await host.organise(night, Start())
    await host.jobs.done()
    for _, heat in first_leg.open_heats:
        await host.play(heat.room)

    # In the break nobody has a seat to lose, so only the draw can keep them out.
    assert (await host.tournaments.get(night)).stage == "break"
    await host.service.servers.ban(PLACE.server, person(2).id)
    host.world.now += 60
    await host.ring(night)
    assert playing(await host.tournaments.get(night)) == "P0 P1 P3 P4"
