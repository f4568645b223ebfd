"""Points, ranks and the champion."""

from fractions import Fraction
from typing import NamedTuple

from bot.tournaments.tournament import Heat, Tournament

FULL_POINTS = 100


class Line(NamedTuple):
    """A line is one entrant's row in the standings."""

    entrant: int
    points: Fraction = Fraction(0)
    wins: int = 0
    last_leg: Fraction = Fraction(0)


def points(heat: Heat) -> list[Fraction]:
    """Those who tie share the points of the places that they cover. A no-show scores nothing."""
    outcomes = heat.outcomes or ()
    seats, places = len(outcomes), [outcome.place for outcome in outcomes]

    def score(place: int) -> Fraction:
        middle = sum(other < place for other in places) + Fraction(places.count(place) + 1, 2)
        return FULL_POINTS * (seats - middle) / (seats - 1)

    return [score(each.place) if each.played else Fraction(0) for each in outcomes]


def by_points(tournament: Tournament) -> list[Line]:
    """Level points go by tables won, then by the latest leg, then by who signed up first."""
    lines = [Line(number) for number in range(len(tournament.entrants))]
    for heat in (heat for leg in tournament.legs[: tournament.legs_wanted] for heat in leg):
        outcomes = heat.outcomes or ()
        best = min((outcome.place for outcome in outcomes), default=1)
        for number, outcome, scored in zip(heat.entrants, outcomes, points(heat), strict=False):
            won, line = outcome.played and outcome.place == best, lines[number]
            lines[number] = Line(number, line.points + scored, line.wins + won, scored)
    # Someone who never checked in has no place, unless they come in later.
    seated = tournament.ever_seated
    statuses = [each.status for each in tournament.entrants]
    listed = (
        line
        for line, status in zip(lines, statuses, strict=True)
        if status == "in" or (status == "out" and line.entrant in seated)
    )
    return sorted(listed, key=lambda line: (-line.points, -line.wins, -line.last_leg))


def standings(tournament: Tournament) -> list[Line]:
    """Once the final is played, its order comes first, with ties going by points."""
    lines, places = by_points(tournament), final_places(tournament)
    return sorted(lines, key=lambda line: places.get(line.entrant, len(lines) + 1))


def champion(tournament: Tournament) -> int | None:
    """Returns the winner of the final, or None if nobody came to it."""
    first = next(iter(standings(tournament)), None)
    return first.entrant if first and first.entrant in final_places(tournament) else None


def final_places(tournament: Tournament) -> dict[int, int]:
    if tournament.stage != "over" or not tournament.in_final:
        return {}
    (final,) = tournament.legs[-1]
    finalists = zip(final.entrants, final.outcomes or (), strict=True)
    return {number: outcome.place for number, outcome in finalists if outcome.played}


def points_at(tournament: Tournament, room_id: str) -> dict[int, Fraction]:
    """Returns what each entrant scored at one table. The final scores no points."""
    heats = (heat for leg in tournament.legs[: tournament.legs_wanted] for heat in leg)
    heat = next((each for each in heats if each.room == room_id), None)
    return dict(zip(heat.entrants, points(heat), strict=False)) if heat else {}
