"""Joining a tournament, leaving it, and being removed."""

from collections.abc import Iterable
from contextlib import suppress

from bot.rooms.refusals import Refusal, Why
from bot.rooms.seat import Person
from bot.tournaments.draw import TABLE
from bot.tournaments.tournament import MOST, Entrant, Tournament


def check_open(tournament: Tournament) -> None:
    if tournament.ended:
        raise Refusal(Why.TOURNAMENT_OVER)


def join(tournament: Tournament, who: Person) -> Tournament:
    """Someone who joins a tournament that has begun plays from the next leg, or at their table."""
    check_open(tournament)
    number = tournament.number_of(who.id)
    status = None if number is None else tournament.entrants[number].status
    if status == "removed":
        raise Refusal(Why.REMOVED_FROM_TOURNAMENT)
    if status != "in":
        only_the_final = len(tournament.legs) == tournament.legs_wanted
        late = tournament.in_final or (only_the_final and number not in tournament.ever_seated)
        if late and not tournament.heat_of(who.id):
            raise Refusal(Why.NO_LEG_LEFT)
        # Those who are out keep their place in the standings, so all of them are limited too.
        if len(tournament.drawn) >= MOST or (
            number is None and len(tournament.entrants) >= 2 * MOST
        ):
            raise Refusal(Why.TOURNAMENT_FULL, most=MOST)
    if number is not None and who.place.is_direct:  # A DM knows nobody's name in the server.
        who = tournament.entrants[number].who or who
    entrant = Entrant(who._replace(place=tournament.place), here=tournament.check_in is not None)
    return tournament.with_entrant(len(tournament.entrants) if number is None else number, entrant)


def at_one_table(before: Tournament, after: Tournament) -> Tournament:
    """Holds a join to one table's seats.

    Those who have signed up keep theirs until the start has come without them. A newcomer then
    takes the seat of the absentee who signed up last.
    """
    if len(after.drawn) <= max(TABLE, len(before.drawn)):
        return after
    if not (after.check_in and after.check_in.extended and after.absent):
        raise Refusal(Why.ONE_TABLE_ONLY)
    return _unlisted(after, after.absent[-1])


def leave(tournament: Tournament, person_id: int) -> Tournament:
    check_open(tournament)
    number = tournament.number_of(person_id)
    if number is None or tournament.entrants[number].status != "in":
        raise Refusal(Why.NOT_ENTERED)
    if tournament.stage == "sign-up":
        return _unlisted(tournament, number)
    return tournament.with_entrant(number, tournament.entrants[number]._replace(status="out"))


def _unlisted(tournament: Tournament, number: int) -> Tournament:
    entrants = tournament.entrants
    return tournament._replace(entrants=entrants[:number] + entrants[number + 1 :])


def without_barred(tournament: Tournament, barred: Iterable[int]) -> Tournament:
    """Someone who is barred is out, and may come back if the ban is lifted."""
    for person_id in barred:
        with suppress(Refusal):
            tournament = leave(tournament, person_id)
        tournament = _without_roles(tournament, person_id)
    return tournament


def remove(tournament: Tournament, person_id: int) -> Tournament:
    check_open(tournament)
    if (number := tournament.number_of(person_id)) is None:
        raise Refusal(Why.NOT_AN_ENTRANT)
    return tournament.with_entrant(number, tournament.entrants[number]._replace(status="removed"))


def _without_roles(tournament: Tournament, person_id: int) -> Tournament:
    """Someone is no longer its organiser, nor named as the reigning champion."""
    if tournament.organiser == person_id:
        tournament = tournament._replace(organiser=None)
    if tournament.reigning and tournament.reigning.id == person_id:
        # Its own title is not won yet, so nobody reigns when it is read again.
        tournament = tournament._replace(reigning=None, title_of=tournament.id)
    return tournament


def forget(tournament: Tournament, person_id: int) -> Tournament:
    tournament = _without_roles(tournament, person_id)
    if (number := tournament.number_of(person_id)) is None:
        return tournament
    # A finished result keeps its places, so that nobody is crowned in a champion's stead.
    status = tournament.entrants[number].status if tournament.ended else "removed"
    return tournament.with_entrant(number, Entrant(None, status))
