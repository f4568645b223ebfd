"""What each house rule is called, and the line that explains it."""

from typing import NamedTuple

from cards.games import Game
from cards.rules import SPELLINGS, Rules
from cards.rules.rule import HouseRule
from render.words import Name, Words, phrase


class RuleWords(NamedTuple):
    """Each may use `{value}`. The label is the name when it stands alone or first."""

    name: str
    label: str
    line: str


WORDS = {
    "stacking": RuleWords(
        phrase("house rule|stacking"),
        phrase("house rule|Stacking"),
        phrase("Answer a draw card with one at least as strong, and pass the total on"),
    ),
    "free-draw": RuleWords(
        phrase("house rule|free draw"),
        phrase("house rule|Free draw"),
        phrase("Draw even when a card fits"),
    ),
    "draw-until": RuleWords(
        phrase("house rule|draw until"),
        phrase("house rule|Draw until"),
        phrase("Draw until a card fits"),
    ),
    "force-play": RuleWords(
        phrase("house rule|force play"),
        phrase("house rule|Force play"),
        phrase("A drawn card that fits must be played"),
    ),
    "jump-in": RuleWords(
        phrase("house rule|jump in"),
        phrase("house rule|Jump in"),
        phrase("Play the top card's twin out of turn"),
    ),
    "seven-zero": RuleWords(
        phrase("house rule|7-0"),
        phrase("house rule|7-0"),
        phrase("A seven swaps hands, and a zero passes them all along"),
    ),
    "challenge": RuleWords(
        phrase("house rule|challenge"),
        phrase("house rule|Challenge"),
        phrase("A +4 may be a bluff, and may be challenged"),
    ),
    "big-table": RuleWords(
        phrase("house rule|big table"), phrase("house rule|Big table"), phrase("Up to ten seats")
    ),
    "hand": RuleWords(
        phrase("house rule|hand {value}"),
        phrase("house rule|Hand {value}"),
        phrase("Deal {value} cards each"),
    ),
    "teams": RuleWords(
        phrase("house rule|{value} teams"),
        phrase("label|{value} teams"),
        phrase("Partners see each other's cards, and win or lose together"),
    ),
    "play-on": RuleWords(
        phrase("house rule|play on"),
        phrase("house rule|Play on"),
        phrase("The round goes on for second place, and third"),
    ),
    "multiples": RuleWords(
        phrase("house rule|multiples"),
        phrase("house rule|Multiples"),
        phrase("Play several cards of one number in a turn"),
    ),
    "action-deck": RuleWords(
        phrase("house rule|action deck"),
        phrase("house rule|Action deck"),
        phrase("Twice the action cards and wilds"),
    ),
}
_LINES_IN_GAME = {
    ("locos", "seven-zero"): phrase("A seven swaps hands, and an ace passes them all along")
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
    "teams": phrase(
        "Seats take turns by team. Partners see each other's cards, share one total, and cannot "
        "catch each other. The cards left to the team that wins a round never count"
    ),
    "play-on": phrase(
        "The round goes on until only one side holds cards. Until then a last card has its effect, "
        "but moves no hands. Whoever is out can still catch"
    ),
    "multiples": phrase(
        "After a card with no effect, you may play more of its rank, in any suit, or choose Done"
    ),
}
"""The rulebook uses these where a rule's line is too little to play by."""
PRESET_NAMES = {
    "classic": Name(phrase("preset|classic"), phrase("preset|Classic")),
    "quick": Name(phrase("preset|quick"), phrase("preset|Quick")),
    "party": Name(phrase("preset|party"), phrase("preset|Party")),
    "ruthless": Name(phrase("preset|ruthless"), phrase("preset|Ruthless")),
}


def preset_name(preset: str, say: Words) -> str:
    return say(PRESET_NAMES[preset].inline)


def preset_label(preset: str, say: Words) -> str:
    return say(PRESET_NAMES[preset].label)


def _words(rule: HouseRule, game: Game) -> RuleWords:
    words = WORDS[rule.name]
    return words._replace(line=_LINES_IN_GAME.get((game.key, rule.name), words.line))


def rule_words(rule: HouseRule, game: Game, say: Words) -> RuleWords:
    """Returns the words for a rule with all its values, as in "hand 3–12"."""
    values = f"{rule.values[0]}–{rule.values[-1]}" if rule.values else ""
    return RuleWords(*(say(text, value=values) for text in _words(rule, game)))


def house_rule_name(spelling: str, say: Words) -> str:
    rule, value = SPELLINGS[spelling]
    return say(WORDS[rule.name].name, value=value)


def house_rule_label(spelling: str, say: Words) -> str:
    rule, value = SPELLINGS[spelling]
    return say(WORDS[rule.name].label, value=value)


def house_rule_line(spelling: str, game: Game, say: Words) -> str:
    rule, value = SPELLINGS[spelling]
    return say(_words(rule, game).line, value=value)


def house_rule_detail(spelling: str, game: Game, say: Words) -> str:
    detail = DETAILS.get(SPELLINGS[spelling][0].name)
    return say(detail) if detail else house_rule_line(spelling, game, say)


def house_rules_text(rules: Rules, say: Words) -> str:
    chosen = [house_rule_name(spelling, say) for spelling in rules.listed]
    return say.listing(chosen) if chosen else say("no house rules")


def house_rules_label(rules: Rules, say: Words) -> str:
    if not rules.listed:
        return say("No house rules")
    first, *rest = rules.listed
    return say.listing([house_rule_label(first, say), *(house_rule_name(r, say) for r in rest)])
