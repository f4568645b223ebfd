"""What each house rule is called, and the line that explains it."""

from typing import NamedTuple

from cards.rules import SPELLINGS, Rules
from cards.rules.rule import HouseRule
from render.words import Words, phrase


class RuleWords(NamedTuple):
    """Both may use `{value}`."""

    name: str
    line: str


WORDS = {
    "stacking": RuleWords(
        phrase("stacking"),
        phrase("Answer a draw card with one at least as strong, and pass the total on"),
    ),
    "free-draw": RuleWords(phrase("free draw"), phrase("Draw even when a card fits")),
    "draw-until": RuleWords(phrase("draw until"), phrase("Draw until a card fits")),
    "force-play": RuleWords(phrase("force play"), phrase("A drawn card that fits must be played")),
    "jump-in": RuleWords(phrase("jump in"), phrase("Play the top card's twin out of turn")),
    "seven-zero": RuleWords(
        phrase("7-0"), phrase("A seven swaps hands, and a zero or an ace passes them all along")
    ),
    "challenge": RuleWords(
        phrase("challenge"), phrase("A +4 may be a bluff, and may be challenged")
    ),
    "big-table": RuleWords(phrase("big table"), phrase("Up to ten seats")),
    "hand": RuleWords(phrase("hand {value}"), phrase("Deal {value} cards each")),
}
DETAILS = {
    "jump-in": phrase(
        "Play the top card's twin out of turn, and play goes on from you. A twin has the same "
        "rank and colour, and a wild has none"
    ),
    "challenge": phrase(
        "A +4 always fits, but is a bluff if you hold the colour in force. The next player may "
        "challenge it: a bluffer draws the four, and a wrong challenger draws six"
    ),
}
"""For the rulebook, where a line is too little to play by."""
PRESET_NAMES = {
    "classic": phrase("classic"),
    "quick": phrase("quick"),
    "party": phrase("party"),
    "ruthless": phrase("ruthless"),
}


def preset_name(preset: str, say: Words) -> str:
    return say(PRESET_NAMES[preset])


def rule_words(rule: HouseRule, say: Words) -> RuleWords:
    """Of a rule with all its values, as in "hand 3–12"."""
    values = f"{rule.values[0]}–{rule.values[-1]}" if rule.values else ""
    return RuleWords(*(say(text, value=values) for text in WORDS[rule.name]))


def house_rule_name(spelling: str, say: Words) -> str:
    rule, value = SPELLINGS[spelling]
    return say(WORDS[rule.name].name, value=value)


def house_rule_line(spelling: str, say: Words) -> str:
    rule, value = SPELLINGS[spelling]
    return say(WORDS[rule.name].line, value=value)


def house_rule_detail(spelling: str, say: Words) -> str:
    return say(DETAILS[spelling]) if spelling in DETAILS else house_rule_line(spelling, say)


def house_rules_text(rules: Rules, say: Words) -> str:
    chosen = [house_rule_name(spelling, say) for spelling in rules.listed]
    return say.listing(chosen) if chosen else say("no house rules")
