"""Pages to read: the rules with the keys, and what the coach has to say."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Markdown, Static

from bot.terminal.drawing.cells import button
from bot.terminal.drawing.frame import footer
from bot.terminal.sheet import Sheet
from cards.games import Game
from cards.rules import Rules
from render.pictures.palette import GOLD
from render.rulebook import rulebook
from render.terms import title
from render.words import Words


class ReadingPage(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,question_mark,q,Q", "app.pop_screen")
    ]

    def __init__(self, content: Widget, say: Words) -> None:
        super().__init__()
        self._content, self._say = content, say

    def compose(self) -> ComposeResult:
        say = self._say
        scroll = button("↓", say("More"), "more")
        with Vertical(classes="page"):
            yield VerticalScroll(self._content)
            yield Sheet(footer(scroll, button("Esc", say("Back"), "app.pop_screen")), id="keys")

    def action_more(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)


def rules_page(game: Game, say: Words, played: Rules | None = None) -> ReadingPage:
    keys = say(
        "Arrows choose a card and **Enter** plays it; so does a click. **D** draws, **K** "
        "keeps, **L** calls and **C** catches. **Esc** opens the menu and **Q** quits: the "
        "match is kept."
    )
    more_keys = say("Where the rules allow, **J** jumps in and **X** challenges.")
    team_keys = say("**K** is also Done, after cards of one rank, and **P** shows partners' cards.")
    coach = say("When you play alone, **H** gives a hint. After a match, **R** reviews it.")
    sections = [
        *rulebook(game, say, played),
        (say("Keys"), f"{keys} {more_keys} {team_keys} {coach}"),
    ]
    text = "\n\n".join(f"## {heading}\n{paragraph}" for heading, paragraph in sections)
    return ReadingPage(Markdown(f"# {title(game)}\n{text}"), say)


def coach_page(sections: Iterable[tuple[str, list[str]]], say: Words) -> ReadingPage:
    """Each section has a heading and lines. They hold names, so they are not read as Markdown."""
    text = Text()
    for heading, lines in sections:
        text.append(f"{heading}\n", f"bold {GOLD}").append("\n".join(lines) + "\n\n")
    return ReadingPage(Static(text, id="coach"), say)
