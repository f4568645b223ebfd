"""The menu: resume the kept match, or choose a new one."""

from collections.abc import Awaitable, Iterable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Vertical
from textual.screen import Screen
from textual.widgets import Button, Input, Static

from bot.errors import Unavailable
from bot.rooms.commands import TakeUp
from bot.terminal.dial import Dial, dial_keys
from bot.terminal.drawing import faces
from bot.terminal.drawing.cells import WIDTH, Lines, beside, block, button
from bot.terminal.drawing.frame import summary
from bot.terminal.hot_seat import NOT_SAVED, HotSeat
from bot.terminal.plan import MAX_NAME, BadName, MatchPlan, house_range, stock_name
from bot.terminal.reading import rules_page
from bot.terminal.rule_dials import RuleDialsPage
from bot.terminal.scene import Scene
from bot.terminal.sheet import Sheet, queue_action, size_warning
from cards.games import GAMES, Game
from cards.house import LEVELS
from cards.length import Length
from cards.rules import Rules
from cards.rules.big_table import MOST_SEATS
from cards.rules.presets import PRESETS, preset, preset_of
from render import terms
from render.house_rules import house_rules_text, preset_label


class MenuPage(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous"),
        Binding("down", "app.focus_next"),
        Binding("enter", "confirm"),
        Binding("question_mark", "rules"),
        Binding("q,Q", "app.quit"),
    ]

    def __init__(self, hot_seat: HotSeat, plan: MatchPlan) -> None:
        super().__init__()
        self._hot_seat = hot_seat
        self._say = say = hot_seat.say
        self._rules, self._pace, game = plan.rules, plan.pace, plan.rules.game
        games = {each: terms.title(each) for each in GAMES.values()}
        levels = {level: terms.level_label(level, say) for level in LEVELS}
        people = len(plan.names)
        self._game = Dial(say("Game"), games, game, "game")
        self._length = Dial(
            say("Match length"), self._lengths(game, plan.length), plan.length, "match"
        )
        self._preset = Dial(say("House rules"), self._presets(), preset_of(plan.rules), "preset")
        self._listed = Static(id="listed", classes="aside", markup=False)
        self._house = Dial(say("House players"), _numbers([plan.house]), plan.house, "house")
        self._level = Dial(say("Their level"), levels, plan.level, "level")
        self._people = Dial(say("People"), _numbers([people]), people, "people")
        typed = [*plan.names, *[""] * (MOST_SEATS - people)]
        self._names = [
            Input(name, stock_name(number, say), max_length=MAX_NAME, compact=True)
            for number, name in enumerate(typed, 1)
        ]
        self._notice = Static(id="notice", markup=False)

    def compose(self) -> ComposeResult:
        say, kept = self._say, self._hot_seat.kept
        yield size_warning(say)
        with Vertical(classes="page"):
            yield Sheet(_logo(), id="logo")
            with Vertical(id="choices"):
                if kept:
                    yield Button(Text(say("Resume")), id="resume", compact=True)
                    names = say.listing(Scene(self._hot_seat.views, say).names)
                    yield Static(f"{summary(kept, say)}\n{names}", id="kept", markup=False)
                yield self._game
                yield self._length
                yield self._preset
                yield self._listed
                yield Button(Text(say("Single rules…")), id="single_rules", compact=True)
                yield self._house
                yield self._level
                yield self._people
                yield Grid(*self._names, id="names")
                start = say("Start, and drop the kept match") if kept else say("Start")
                yield Button(Text(start), id="start", compact=True)
            yield self._notice
            keys = dial_keys(
                say,
                button("?", say("Rules"), "rules"),
                button("Q", say("Quit"), "app.quit"),
            )
            yield Sheet(keys, id="keys")

    def on_mount(self) -> None:
        self.on_turned()
        self.query_one("#resume" if self._hot_seat.kept else "#start").focus()

    def on_turned(self) -> None:
        """Keeps the other dials to what the game allows."""
        game, chosen = self._game.value, self._preset.value
        if game is not self._rules.game:
            self._length.offer(self._lengths(game, game.default_length), game.default_length)
        self._choose(preset(chosen, game) if chosen else Rules.of(game, self._rules.listed))

    def _choose(self, rules: Rules | None) -> None:
        """Keeps the seats to what the rules allow."""
        self._rules = rules = rules or self._rules
        self._preset.offer(self._presets(), preset_of(rules))
        self._listed.update(house_rules_text(rules, self._say))
        people = min(self._people.value, rules.max_seats)
        self._people.offer(_numbers(range(1, rules.max_seats + 1)), people)
        house = house_range(rules, people)
        self._house.offer(_numbers(house), min(max(self._house.value, house[0]), house[-1]))
        for number, name in enumerate(self._names):
            name.display = number < people

    def on_button_pressed(self, event: Button.Pressed) -> None:
        queue_action(self, str(event.button.id))

    def on_input_submitted(self) -> None:
        self.focus_next()

    async def action_confirm(self) -> None:
        """Enter on a dial starts the match, but only the button itself drops a kept one."""
        if self._hot_seat.kept:
            self.query_one("#start").focus()
        else:
            await self.action_start()

    async def action_start(self) -> None:
        await self._open_table(self._hot_seat.start(self._plan()))

    async def action_resume(self) -> None:
        await self._open_table(self._hot_seat.submit(TakeUp()))

    def action_rules(self) -> None:
        self.app.push_screen(rules_page(self._rules.game, self._say))

    def action_single_rules(self) -> None:
        self.app.push_screen(RuleDialsPage(self._rules, self._say), self._choose)

    async def _open_table(self, opening: Awaitable[None]) -> None:
        try:
            await opening
        except BadName as bad:
            self._notice.update(str(bad))
        except Unavailable:
            self._notice.update(self._say(NOT_SAVED))
        else:
            await self.app.run_action("table")

    def _plan(self) -> MatchPlan:
        return MatchPlan(
            self._rules,
            self._length.value,
            self._level.value,
            tuple(name.value for name in self._names[: self._people.value]),
            self._house.value,
            self._pace,
        )

    def _presets(self) -> dict[str | None, str]:
        presets: dict[str | None, str] = {name: preset_label(name, self._say) for name in PRESETS}
        return (
            presets
            if preset_of(self._rules)
            else presets | {None: self._say("house rules|Your own")}
        )

    def _lengths(self, game: Game, chosen: Length) -> dict[Length, str]:
        return {length: terms.length_label(length, self._say) for length in (*game.lengths, chosen)}


def _numbers(numbers: Iterable[int]) -> dict[int, str]:
    return {number: str(number) for number in numbers}


def _logo() -> Lines:
    cards = [faces.token(letter, suit) for letter, suit in zip("OCHOS", "RYHGB", strict=True)]
    return block(beside(*cards, gap=1), WIDTH, faces.CARD_HEIGHT)
