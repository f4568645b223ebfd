"""The choices of house rules, for the lobby and for the moderators' panel."""

from bot.chat.screens.screen import Choice
from cards.rules import SPELLINGS, Rules, rules_for
from cards.rules.presets import PRESETS, preset
from render.house_rules import (
    house_rule_line,
    house_rule_name,
    house_rules_text,
    preset_name,
    rule_words,
)
from render.words import Words


def rule_choices(rules: Rules, say: Words) -> tuple[Choice, ...]:
    """Presets, and then each rule once. `choosing.ticked` reads what is chosen."""
    on = {SPELLINGS[spelling][0] for spelling in rules.listed}
    presets = (
        _choice(preset_name(name, say), house_rules_text(preset(name, rules.game), say), name)
        for name in PRESETS
    )
    singles = (
        _choice(*rule_words(rule, say), rule.name, rule in on) for rule in rules_for(rules.game)
    )
    return (*presets, *singles)


def value_menus(rules: Rules, say: Words) -> dict[str, tuple[str, tuple[Choice, ...]]]:
    """A prompt and choices, by the name of each rule that is on and has a value."""

    def choice(spelling: str) -> Choice:
        name, line = house_rule_name(spelling, say), house_rule_line(spelling, say)
        return _choice(name, line, spelling, spelling in rules.house_rules)

    return {
        rule.name: (_capital(rule_words(rule, say).name), tuple(map(choice, rule.spellings)))
        for rule, _ in map(SPELLINGS.__getitem__, rules.listed)
        if rule.values
    }


def _choice(name: str, line: str, value: str, chosen: bool = False) -> Choice:
    return Choice(_capital(name), value, chosen, _capital(line))


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
