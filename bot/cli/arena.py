"""`ochos arena`: house players against each other."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.rule_flags import FreeDraw, Stacking, flagged_rules
from cards.arena import CONTESTANTS, Contestant, Outcome, Share, contest, winners
from cards.games import GAMES, MIN_SEATS, Game
from cards.record.writing import write_record
from cards.rules import Rules
from cards.rules.big_table import BIG_TABLE, MOST_SEATS

MAX_ROUNDS = 1_000_000


def arena(
    game: Annotated[str, typer.Option(help=f"{' or '.join(GAMES)}.")] = "ocho",
    players: Annotated[
        str, typer.Option(help=f"One a seat, with commas between: {', '.join(CONTESTANTS)}.")
    ] = "normal,random",
    rounds: Annotated[int, typer.Option(min=1, max=MAX_ROUNDS, help="How many to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same rounds.")] = 1,
    typed_rules: Annotated[
        str,
        typer.Option("--rules", help="A preset or house rules, such as 'party' or '7-0, hand 5'."),
    ] = "",
    stacking: Stacking = False,
    free_draw: FreeDraw = False,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each round's record here.")
    ] = None,
) -> None:
    """Match house players against each other, and show who wins how often."""
    from rich.console import Console
    from rich.progress import track

    rules = flagged_rules(_game(game), typed_rules, stacking=stacking, free_draw=free_draw)
    seated = _seated(rules, players)
    names = [player.name for player in seated]

    outcomes = contest(rules, seated, rounds, seed)
    if records is not None:
        outcomes = _saved(outcomes, names, records, f"{rules.game.key}-{seed}", len(str(rounds)))
    playing = track(outcomes, "Playing", rounds, console=Console(stderr=True))
    wins = Counter(seat for outcome in playing for seat in winners(outcome))

    typer.echo(f"{'Seat':<6}{'Player':<8}{'Wins':>8}{'Share':>8}  95% interval")
    for seat, name in enumerate(names):
        share = Share(wins[seat], rounds)
        low, high = share.interval
        typer.echo(
            f"{seat + 1:<6}{name:<8}{share.wins:>8}{share.value:>8.1%}  {low:.1%} to {high:.1%}"
        )


def _game(key: str) -> Game:
    if key.lower() not in GAMES:
        raise typer.BadParameter(f"choose {' or '.join(GAMES)}, not {key!r}", param_hint="--game")
    return GAMES[key.lower()]


def _seated(rules: Rules, players: str) -> list[Contestant]:
    names = players.lower().replace(",", " ").split()
    for name in names:
        if name not in CONTESTANTS:
            problem = f"the players are {', '.join(CONTESTANTS)}, not {name!r}"
            raise typer.BadParameter(problem, param_hint="--players")
    if not MIN_SEATS <= len(names) <= rules.max_seats:
        problem = f"{rules.game.key} has {MIN_SEATS} to {rules.max_seats} seats, not {len(names)}"
        if rules.max_seats < len(names) <= MOST_SEATS:
            problem += f"; add --rules {BIG_TABLE.name}"
        raise typer.BadParameter(problem, param_hint="--players")
    if len(names) not in rules.seat_counts:
        problem = f"these teams need {' or '.join(map(str, rules.seat_counts))} seats"
        raise typer.BadParameter(f"{problem}, not {len(names)}", param_hint="--players")
    return [CONTESTANTS[name] for name in names]


def _saved(
    outcomes: Iterable[Outcome], names: list[str], folder: Path, stem: str, digits: int
) -> Iterator[Outcome]:
    names = [
        f"{name} {seat}" if names.count(name) > 1 else name for seat, name in enumerate(names, 1)
    ]
    for number, outcome in enumerate(outcomes, 1):
        match = outcome.match
        text = write_record(match.rules, match.length, names, outcome.entries)
        path = folder / f"{stem}-{number:0{digits}}.txt"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # Running a command again is harmless, but another contest's records are not replaced.
            if path.exists() and path.read_text("utf-8", "replace") != text:
                problem = f"{path} holds another record: choose another folder"
                raise typer.BadParameter(problem, param_hint="--records")
            path.write_text(text, "utf-8")
        except OSError as error:
            problem = f"cannot write in {folder}: {error.strerror}"
            raise typer.BadParameter(problem, param_hint="--records") from None
        yield outcome
