"""The choices of house rules, for the lobby and for the moderators' panel."""

from bot.chat.screens.screen import Choice
from cards.rules import SPELLINGS, Rules, rules_for
from cards.rules.presets import PRESETS, preset
from render.house_rules import (
    house_rule_label,
    house_rule_line,
    house_rules_label,
    preset_label,
    rule_words,
)
from render.words import Words


def rule_choices(rules: Rules, say: Words) -> tuple[Choice, ...]:
    """Offers the presets, and then each rule once. `choosing.ticked` reads what is chosen."""
    on = {SPELLINGS[spelling][0] for spelling in rules.listed}
    game = rules.game
    presets = (
        Choice(preset_label(name, say), name, False, house_rules_label(preset(name, game), say))
        for name in PRESETS
    )
    offered = {rule: rule_words(rule, game, say) for rule in rules_for(game)}
    singles = (
        Choice(words.label, rule.name, rule in on, words.line) for rule, words in offered.items()
    )
    return (*presets, *singles)


def value_pickers(rules: Rules, say: Words) -> dict[str, tuple[str, tuple[Choice, ...]]]:
    """Maps the name of each rule that is on and has a value to its prompt and choices."""

    def choice(spelling: str) -> Choice:
        name, line = house_rule_label(spelling, say), house_rule_line(spelling, rules.game, say)
        return Choice(name, spelling, spelling in rules.house_rules, line)

    return {
        rule.name: (rule_words(rule, rules.game, say).label, tuple(map(choice, rule.spellings)))
        for rule, _ in map(SPELLINGS.__getitem__, rules.listed)
        if rule.values
    }
