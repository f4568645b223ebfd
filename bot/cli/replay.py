"""`ochos replay`: match records, told move by move, reviewed, or summed up as JSON."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bot.text import BadFile, read_text
from cards.coach import covers, review
from cards.dealing import Deal
from cards.events import Events
from cards.match import Match
from cards.record import MAX_BYTES
from cards.record.position import position
from cards.record.reading import RecordError, RecordReader, read_match
from cards.round import PlayOrStop
from cards.scoring import points
from cards.view import table_view
from render import terms
from render.advice import review_lines
from render.house_rules import house_rules_text
from render.story import tell
from render.teams import side_names
from render.words import Words, dotted, system_locale, words_for

LONGEST_NAME = 80
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def replay(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", readable=False, help="Match records.")
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each record's last position, one line a file.")
    ] = False,
    reviewing: Annotated[
        bool, typer.Option("--review", help="Give each seat's accuracy and costliest turns.")
    ] = False,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Review only this player's turns.")
    ] = None,
) -> None:
    """Tell recorded matches move by move, with the scores."""
    if reviewing and as_json:
        raise typer.BadParameter("give --review or --json, not both")
    if player is not None and not reviewing:
        raise typer.BadParameter("--player needs --review")
    lines = partial(_reviewed, player=player) if reviewing else _summed if as_json else _told
    failed = False
    for path in files:
        name = typer.format_filename(path)
        if len(files) > 1 and not as_json:
            typer.echo(f"==> {name} <==")
        try:
            for line in lines(read_text(path, MAX_BYTES)):
                typer.echo(line)
        except (RecordError, BadFile) as error:
            failed = True
            typer.echo(_as_json(error) if as_json else f"{name}: {error}", err=not as_json)
    if failed:
        raise typer.Exit(1)


def _as_json(error: RecordError | BadFile) -> str:
    if isinstance(error, RecordError):
        return json.dumps({"error": {"line": error.line, "message": error.message}})
    return json.dumps({"error": {"line": 0, "message": str(error)}})


def _summed(text: str) -> Iterator[str]:
    yield json.dumps(position(read_match(text)))


def _reviewed(text: str, player: str | None) -> Iterator[str]:
    say = words_for(system_locale())
    if not covers(RecordReader(text).header()[0].rules):
        raise BadFile("reviews do not cover teams, playing on or multiples")
    seats = {
        seat: player or names[-1]
        for seat, names in _sitters(text).items()
        if player is None or player in names
    }
    if not seats:
        raise BadFile(f"nobody in this record is called {_harmless(player or '')!r}")
    for place, (seat, name) in enumerate(seats.items()):
        if place:
            yield ""
        yield say("{name} has seat {number}", name=_harmless(name), number=seat + 1)
        lines = review_lines(review(text, seat, name=player), say, shown=_harmless, in_words=True)
        yield from (f"  {line}" for line in lines)


def _sitters(text: str) -> dict[int, list[str]]:
    """Returns the names of everyone who had each seat, in order."""
    reader = RecordReader(text)
    match, names = reader.header()
    sitters = {seat: [name] for seat, name in enumerate(names)}
    for step in reader.steps(match):
        if step.sat:
            sitters.setdefault(step.sat[0], []).append(step.sat[1])
    return sitters


def _told(text: str) -> Iterator[str]:
    say = words_for(system_locale())
    reader = RecordReader(text)
    match, written = reader.header()
    names = list(map(_harmless, written))
    rules, length = match.rules, terms.length_text(match.length, say)
    yield dotted(terms.title(rules.game), length, house_rules_text(rules, say))
    events: Events = ()
    for step in reader.steps(match):
        before, match = match, step.match
        if step.sat:
            seat, name = step.sat[0], _harmless(step.sat[1])
            names[seat : seat + 1] = [name]
            yield say("{name} has seat {number}", name=name, number=seat + 1)
        if step.deal:
            yield from _dealt(match, step.deal, names, say)
        events += step.events
        if match.round and isinstance(match.round.wait, PlayOrStop):
            continue  # The cards of a rank are told together.
        yield from tell(events, names, say, in_words=True)
        events = ()
        if match.round and match.scored > before.scored:
            yield say("Points: {scores}", scores=_scores(names, points(match.round)))
            yield say("Totals: {scores}", scores=_scores(names, match.totals))
    yield from tell(events, names, say, in_words=True)
    yield ""
    yield _ending(match, names, say)


def _harmless(name: str) -> str:
    """Returns a name cut short and without control codes, since a record may come from anyone."""
    return _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", name[:LONGEST_NAME])


def _dealt(match: Match, deal: Deal, names: list[str], say: Words) -> Iterator[str]:
    yield ""
    yield say("Round {number}", number=match.scored + 1)
    for name, hand in zip(names, deal.hands, strict=True):
        yield f"  {name}: {', '.join(terms.card_name(card, say) for card in hand)}"
    top = terms.card_name(deal.top, say)
    yield say("Turned up: {card}. {name} leads.", card=top, name=names[deal.leader])


def _scores(names: list[str], scores: tuple[int, ...]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))


def _ending(match: Match, names: list[str], say: Words) -> str:
    if match.turn is not None:
        return say("The record stops here, with {name} to move.", name=names[match.turn])
    if not match.over:
        return say("The record stops here, between rounds.")
    if not match.winners:
        return say("The match ended with no round scored, and no winner.")
    winners = side_names(table_view(match), match.winners, names, say)
    return say.plural(
        "{names} wins the match.",
        "{names} share the win.",
        len(winners),
        names=say.listing(winners),
    )
