"""The rules, and the keys."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Markdown

from bot.terminal.drawing.cells import button
from bot.terminal.drawing.frame import footer
from bot.terminal.sheet import Sheet
from cards.games import Game
from cards.rules import Rules
from render.rulebook import rulebook
from render.terms import title
from render.words import Words


class RulesPage(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,question_mark,q,Q", "app.pop_screen")
    ]

    def __init__(self, game: Game, say: Words, played: Rules | None = None) -> None:
        super().__init__()
        self._game, self._say, self._played = game, say, played

    def compose(self) -> ComposeResult:
        say, game = self._say, self._game
        keys = say(
            "Arrows choose a card and **Enter** plays it; so does a click. **D** draws, **K** "
            "keeps, **L** calls and **C** catches. **Esc** opens the menu and **Q** quits: the "
            "match is kept."
        )
        more_keys = say("Where the rules allow, **J** jumps in and **X** challenges.")
        sections = [*rulebook(game, say, self._played), (say("Keys"), f"{keys} {more_keys}")]
        text = "\n\n".join(f"## {heading}\n{paragraph}" for heading, paragraph in sections)
        scroll = button("↓", say("More"), "more")
        with Vertical(classes="page"):
            with VerticalScroll():
                yield Markdown(f"# {title(game)}\n{text}")
            yield Sheet(footer(scroll, button("Esc", say("Back"), "app.pop_screen")), id="keys")

    def action_more(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)
