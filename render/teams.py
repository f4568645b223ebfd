"""What teams are called. Their letters tell them apart, so that no colour has to."""

from collections.abc import Sequence

from cards.view import TableView
from render.words import Words

LETTERS = "ABCDE"


def team_name(team: int, say: Words) -> str:
    return say("Team {letter}", letter=LETTERS[team])


def letter(view: TableView, seat: int) -> str:
    """It is empty without teams."""
    effects = view.rules.effects
    return LETTERS[effects.side(seat)] if effects.teams else ""


def with_letters(view: TableView, names: Sequence[str]) -> list[str]:
    marks = (letter(view, seat) for seat in range(len(names)))
    return [f"{name} ({mark})" if mark else name for name, mark in zip(names, marks, strict=True)]


def side_names(
    view: TableView, seats: Sequence[int], names: Sequence[str], say: Words
) -> list[str]:
    """Names the sides that these seats make up, as in "Team A (Ana and Cy)"."""
    effects = view.rules.effects
    if not effects.teams:
        return [names[seat] for seat in seats]
    members: dict[int, list[str]] = {}
    for seat in seats:
        members.setdefault(effects.side(seat), []).append(names[seat])
    return [f"{team_name(team, say)} ({say.listing(each)})" for team, each in members.items()]
