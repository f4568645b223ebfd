"""`ochos play`: its flags. Textual is imported only once there is a terminal to draw on."""

import os
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from bot.rooms.pace import PACES, Pace
from cards.games import GAMES, MIN_SEATS, OCHO
from cards.house import LEVELS
from cards.rules import Rules
from cards.rules.big_table import BIG_TABLE, MOST_SEATS
from cards.rules.free_draw import FREE_DRAW
from cards.rules.presets import PRESETS
from cards.rules.stacking import STACKING

if TYPE_CHECKING:
    from bot.terminal.plan import MatchPlan


def play(
    game: Annotated[str | None, typer.Option(help=f"{' or '.join(GAMES)}.")] = None,
    match: Annotated[
        str | None, typer.Option(help="How long: 3 (rounds), 'race 300' or open.")
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(help=f"A preset ({', '.join(PRESETS)}) or house rules: '7-0, jump in'."),
    ] = None,
    stacking: Annotated[bool, typer.Option("--stacking", help="Play with stacking.")] = False,
    free_draw: Annotated[bool, typer.Option("--free-draw", help="Play with free draw.")] = False,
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
    asked = {STACKING.name: stacking, FREE_DRAW.name: free_draw}
    flagged = [rule for rule in asked if asked[rule]]
    plan = None
    if flagged or any(flag is not None for flag in (game, match, rules, house, level, name, pace)):
        plan = _plan(_rules(game, rules or "", flagged), match, house, level, name or [""])
        plan = plan._replace(pace=_pace(pace or "normal"))

    # Textual reads standard input and draws on standard error.
    streams = (sys.stdin, sys.stdout, sys.stderr)
    if not all(stream and stream.isatty() for stream in streams) or os.getenv("TERM") == "dumb":
        typer.echo("`ochos play` needs a terminal: run it in one, with nothing piped.", err=True)
        raise typer.Exit(1)

    from bot.cli.keyboard import run

    raise typer.Exit(run(plan))


def _rules(game_key: str | None, typed: str, flagged: list[str]) -> Rules:
    from bot.typed.rules import UnknownRule, read_rules
    from render.words import words_for

    game = OCHO if game_key is None else GAMES.get(game_key.strip().lower())
    if game is None:
        problem = f"choose {' or '.join(GAMES)}, not {game_key!r}"
        raise typer.BadParameter(problem, param_hint="--game")
    try:
        return Rules.of(game, [*read_rules(typed, game).listed, *flagged])
    except UnknownRule as unknown:
        raise typer.BadParameter(unknown.words(words_for("en")), param_hint="--rules") from None


def _pace(typed: str) -> Pace:
    for pace in PACES:
        if pace == typed.strip().lower():
            return pace
    raise typer.BadParameter(
        f"the paces are {', '.join(PACES)}, not {typed!r}", param_hint="--pace"
    )


def _plan(
    rules: Rules,
    match: str | None,
    house: int | None,
    level_name: str | None,
    names: list[str],
) -> "MatchPlan":
    from bot.terminal.plan import BadName, MatchPlan, house_range, usual_house
    from bot.typed.lengths import HINT, read_length
    from render.words import words_for

    game = rules.game
    length = game.default_length if match is None else read_length(match)
    if length is None:
        raise typer.BadParameter(HINT, param_hint="--match")
    wanted = "normal" if level_name is None else level_name.strip().lower()
    level = next((level for level in LEVELS if level == wanted), None)
    if level is None:
        problem = f"the levels are {', '.join(LEVELS)}, not {level_name!r}"
        raise typer.BadParameter(problem, param_hint="--level")
    seats = f"{game.key} has {MIN_SEATS} to {rules.max_seats} seats"
    more = f". --rules {BIG_TABLE.name} seats {MOST_SEATS}" * (rules.max_seats < MOST_SEATS)
    if len(names) > rules.max_seats:
        raise typer.BadParameter(f"{seats}, not {len(names)}{more}", param_hint="--name")
    house = usual_house(len(names)) if house is None else house
    if house not in (fits := house_range(rules, len(names))):
        problem = f"{seats}, which leaves {fits[0]} to {fits[-1]} for the house, not {house}"
        raise typer.BadParameter(problem + more * (house > fits[-1]), param_hint="--house")

    plan = MatchPlan(rules, length, level, tuple(names), house)
    say = words_for("en")
    try:
        plan.people(say)
    except BadName as bad:
        raise typer.BadParameter(str(bad), param_hint="--name") from None
    return plan
