"""Each game's rules and advice, as a player reads them."""

from cards.games import Game
from cards.rules import Rules, rules_for
from render.house_rules import house_rule_detail, house_rule_label, rule_words
from render.terms import call_label, catch_label
from render.words import Words, phrase

_PLAY = {
    "ocho": phrase(
        "Match the pile's colour, number or symbol, or play a wild and name a colour.\n"
        "- **Skip**: the next player misses a turn.\n"
        "- **Reverse**: play changes direction. With two players it skips.\n"
        "- **+2** and **Wild +4**: the next player draws and misses a turn, even if that was "
        "your last card."
    ),
    "locos": phrase(
        "Match the pile's suit or rank, or play an **eight** and name a suit.\n"
        "- **Jack**: the next player misses a turn.\n"
        "- **Queen**: play changes direction. With two players it skips.\n"
        "- **Two**: the next player draws two and misses a turn, unless that was your last card."
    ),
}
_SCORING = {
    "ocho": phrase(
        "Whoever goes out scores everyone else's cards: numbers at face value, Skip, Reverse and "
        "+2 at 20, wilds at 50. The **highest** total wins the match."
    ),
    "locos": phrase(
        "You score the cards that you are left with: ace 1, numbers at face value, king 10, two, "
        "jack and queen 20, eight 50. The **lowest** total wins the match."
    ),
}
_BY_PLACES = {
    "ocho": phrase(
        "You score 50 for each side that you finish ahead of. The **highest** total wins the match."
    ),
    "locos": phrase(
        "You add 20 for each side that finishes ahead of you. The **lowest** total wins the match."
    ),
}
_ADVICE = {
    "ocho": phrase(
        "A wild gets you out of trouble and makes a sure last card, but hands the winner 50 if "
        "you keep it too long. Save Skip, Reverse and +2 for whoever is nearly out."
    ),
    "locos": phrase(
        "Spend an eight to reach a suit that you can follow, before it costs you 50. "
        "A two, jack or queen makes a good last card."
    ),
}


def rulebook(game: Game, say: Words, played: Rules | None = None) -> list[tuple[str, str]]:
    """Returns headings with their paragraphs. `played` are the rules of the reader's table."""
    calling = say(
        "Tap **{call}** when you hold two cards or one. If you play down to one without it, any "
        "rival can tap **{catch}** before the next move, and you draw two. Call early, and watch "
        "for those who don't.",
        call=call_label(game, say),
        catch=catch_label(game, say),
    )
    by_places = played is not None and played.effects.goes_on is not None
    sections = [
        (say("heading|Playing"), _playing(played or Rules(game), say)),
        (say("Your last card"), calling),
        (say("Scoring"), say((_BY_PLACES if by_places else _SCORING)[game.key])),
        _house_rules(game, played, say),
    ]
    # The advice is about what cards cost, which they do not when places score.
    return sections if by_places else [*sections, (say("Advice"), say(_ADVICE[game.key]))]


def _playing(rules: Rules, say: Words) -> str:
    game, effects = rules.game, rules.effects
    dealing = say(
        "{fewest} to {most} players get {cards} cards each, and the first to play them all wins "
        "the round.",
        fewest=rules.seat_counts[0],
        most=rules.max_seats,
        cards=effects.hand_size,
    )
    text = f"{dealing} {say(_PLAY[game.key])}"
    if effects.bars_last_resort and any(card.last_resort for card in game.deck):
        text += f" {say('Wild +4 is barred while you hold the colour in force.')}"
    return f"{text}\n\n{_drawing(rules, say)}"


def _drawing(rules: Rules, say: Words) -> str:
    effects = rules.effects
    draw = (
        say("If nothing fits, draw until a card does.")
        if effects.draws_until_fit
        else say("If nothing fits, draw one card.")
    )
    then = (
        say("You may play or keep a drawn card that fits.")
        if effects.may_keep
        else say("You must play a drawn card that fits.")
    )
    return f"{draw} {then}"


def _house_rules(game: Game, played: Rules | None, say: Words) -> tuple[str, str]:
    if played is None:
        offered = [rule_words(rule, game, say) for rule in rules_for(game)]
        return say("House rules"), "\n".join(_item(words.label, words.line) for words in offered)
    items = [
        _item(house_rule_label(rule, say), house_rule_detail(rule, game, say))
        for rule in played.listed
    ]
    return say("House rules at this table"), "\n".join(items) or say("None are in play.")


def _item(name: str, line: str) -> str:
    return f"- **{name}**: {line}"
