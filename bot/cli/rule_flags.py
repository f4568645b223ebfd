"""The flags that choose house rules, which `ochos play` and `ochos arena` share."""

from typing import Annotated

import typer

from bot.typed.rules import UnknownRule, read_rules
from cards.games import Game
from cards.rules import Rules
from cards.rules.free_draw import FREE_DRAW
from cards.rules.stacking import STACKING
from render.words import words_for

Stacking = Annotated[bool, typer.Option("--stacking", help="Play with stacking.")]
FreeDraw = Annotated[bool, typer.Option("--free-draw", help="Play with free draw.")]


def flagged_rules(game: Game, typed: str, *, stacking: bool, free_draw: bool) -> Rules:
    asked = {STACKING.name: stacking, FREE_DRAW.name: free_draw}
    try:
        return Rules.of(game, [*read_rules(typed, game).listed, *filter(asked.get, asked)])
    except UnknownRule as unknown:
        raise typer.BadParameter(unknown.words(words_for("en")), param_hint="--rules") from None
