"""`ochos play`: its flags. Textual is imported only once there is a terminal to draw on."""

import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from bot.cli.rule_flags import FreeDraw, Stacking, flagged_rules
from bot.rooms.pace import PACES
from bot.typed.lengths import HINT, read_length
from cards.games import GAMES, MIN_SEATS, OCHO
from cards.house import LEVELS, Level
from cards.rules import Rules
from cards.rules.big_table import BIG_TABLE, MOST_SEATS
from cards.rules.presets import PRESETS
from render.words import words_for

if TYPE_CHECKING:
    from bot.terminal.plan import MatchPlan

Name = TypeVar("Name", bound=str)


def play(
    game: Annotated[str | None, typer.Option(help=f"{' or '.join(GAMES)}.")] = None,
    match: Annotated[
        str | None, typer.Option(help="How long: 3 (rounds), 'race 300' or open.")
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(help=f"A preset ({', '.join(PRESETS)}) or house rules: '7-0, jump in'."),
    ] = None,
    stacking: Stacking = False,
    free_draw: FreeDraw = False,
    house: Annotated[int | None, typer.Option(help="How many house players.")] = None,
    level: Annotated[str | None, typer.Option(help=f"Theirs: {', '.join(LEVELS)}.")] = None,
    pace: Annotated[
        str | None, typer.Option(help=f"How fast they move: {', '.join(PACES)}.")
    ] = None,
    name: Annotated[
        list[str] | None,
        typer.Option(
            "--name", metavar="NAME", help="A person at this keyboard. Repeat it for each."
        ),
    ] = None,
) -> None:
    """Play in this terminal, offline, against the house or friends. No flags opens a menu."""
    plan, values = None, (game, match, rules, house, level, name, pace)
    if stacking or free_draw or any(value is not None for value in values):
        key = _one_of(GAMES, game, OCHO.key, "--game", f"choose {' or '.join(GAMES)}")
        chosen = flagged_rules(GAMES[key], rules or "", stacking=stacking, free_draw=free_draw)
        plan = _plan(chosen, match, house, level, name or [""])
        paces = f"the paces are {', '.join(PACES)}"
        plan = plan._replace(pace=_one_of(PACES, pace or None, plan.pace, "--pace", paces))

    # Textual reads standard input and draws on standard error.
    streams = (sys.stdin, sys.stdout, sys.stderr)
    if not all(stream and stream.isatty() for stream in streams) or os.getenv("TERM") == "dumb":
        typer.echo("`ochos play` needs a terminal: run it in one, with nothing piped.", err=True)
        raise typer.Exit(1)

    from bot.cli.keyboard import run

    raise typer.Exit(run(plan))


def _one_of(names: Iterable[Name], typed: str | None, usual: Name, flag: str, offer: str) -> Name:
    wanted = usual if typed is None else typed.strip().lower()
    for name in names:
        if name == wanted:
            return name
    raise typer.BadParameter(f"{offer}, not {typed!r}", param_hint=flag)


def _plan(
    rules: Rules, match: str | None, house: int | None, level_name: str | None, names: list[str]
) -> "MatchPlan":
    from bot.terminal.plan import BadName, MatchPlan, house_range, usual_house

    game = rules.game
    length = game.default_length if match is None else read_length(match)
    if length is None:
        raise typer.BadParameter(HINT, param_hint="--match")
    levels = f"the levels are {', '.join(LEVELS)}"
    level: Level = _one_of(LEVELS, level_name, "normal", "--level", levels)
    seats = f"{game.key} has {MIN_SEATS} to {rules.max_seats} seats"
    more = f". --rules {BIG_TABLE.name} seats {MOST_SEATS}" * (rules.max_seats < MOST_SEATS)
    if len(names) > rules.max_seats:
        raise typer.BadParameter(f"{seats}, not {len(names)}{more}", param_hint="--name")
    house = usual_house(len(names)) if house is None else house
    if house not in (fits := house_range(rules, len(names))):
        problem = f"{seats}, which leaves {fits[0]} to {fits[-1]} for the house, not {house}"
        raise typer.BadParameter(problem + more * (house > fits[-1]), param_hint="--house")

    plan = MatchPlan(rules, length, level, tuple(names), house)
    try:
        plan.people(words_for("en"))
    except BadName as bad:
        raise typer.BadParameter(str(bad), param_hint="--name") from None
    return plan
