"""Sets of house rules that go well together. A record lists the rules, and never a preset."""

from cards.games import Game
from cards.rules import Rules

PRESETS = {
    "classic": (),
    "quick": ("hand-5",),
    "party": ("big-table", "stacking", "jump-in", "seven-zero"),
    "ruthless": ("stacking", "draw-until", "force-play", "challenge"),
}


def preset(name: str, game: Game) -> Rules:
    """Returns a preset's rules, without any that the game does not have."""
    return Rules.of(game, PRESETS[name])


def preset_of(rules: Rules) -> str | None:
    return next((name for name in PRESETS if preset(name, rules.game) == rules), None)
