"""The page behind the presets: a dial for each house rule that the game has."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from bot.terminal.dial import Dial, dial_keys
from bot.terminal.drawing.cells import button
from bot.terminal.sheet import Sheet
from cards.rules import Rules, rules_for
from cards.rules.rule import HouseRule
from render.house_rules import rule_words
from render.words import Words


class RuleDialsPage(Screen[Rules]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous", priority=True),
        Binding("down", "app.focus_next", priority=True),
        Binding("enter,escape", "done"),
        Binding("q,Q", "app.quit"),
    ]

    def __init__(self, rules: Rules, say: Words) -> None:
        super().__init__()
        self._game, self._say = rules.game, say
        self._dials = {rule: _dial(rule, rules, say) for rule in rules_for(rules.game)}

    def compose(self) -> ComposeResult:
        say = self._say
        with Vertical(classes="page"):
            yield Static(say("House rules"), id="heading", markup=False)
            with VerticalScroll(can_focus=False):
                for rule, dial in self._dials.items():
                    yield dial
                    yield Static(
                        rule_words(rule, self._game, say).line, classes="aside", markup=False
                    )
            yield Sheet(dial_keys(say, button(say("Enter"), say("Back"), "done")), id="keys")

    def action_done(self) -> None:
        self.dismiss(Rules.of(self._game, (dial.value for dial in self._dials.values())))


def _dial(rule: HouseRule, rules: Rules, say: Words) -> Dial[str]:
    """The dial's value is one of the rule's spellings, or empty when the rule is off."""
    on = {
        each: str(value) if rule.values else say("setting|On")
        for each, value in rule.spellings.items()
    }
    chosen = next((each for each in on if each in rules.house_rules), "")
    return Dial(
        rule_words(rule, rules.game, say).label, {"": say("setting|Off"), **on}, chosen, rule.name
    )
