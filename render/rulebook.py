"""Each game's rules and advice, as a player reads them."""

from cards.games import Game
from cards.rules import spellings_for
from render.house_rules import house_rule_line, house_rule_name
from render.terms import call_label, catch_label
from render.words import Words, phrase

_PLAY = {
    "ocho": phrase(
        "Two to four players get seven cards each, and the first to play them all wins the round. "
        "Match the pile's colour, number or symbol, or play a wild and name a colour.\n"
        "- **Skip**: the next player misses a turn.\n"
        "- **Reverse**: play changes direction. With two players it skips.\n"
        "- **+2** and **Wild +4**: the next player draws and misses a turn, even if that was "
        "your last card. Wild +4 is barred while you hold the colour in force."
    ),
    "locos": phrase(
        "Two to six players get seven cards each, and the first to play them all wins the round. "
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


def rulebook(game: Game, say: Words) -> list[tuple[str, str]]:
    """Headings with their paragraphs."""
    calling = say(
        "Tap **{call}** when you hold two cards or one. If you play down to one without it, any "
        "rival can tap **{catch}** before the next move, and you draw two. Call early, and watch "
        "for those who don't.",
        call=call_label(game, say),
        catch=catch_label(game, say),
    )
    drawing = say("If nothing fits, draw one card. If that fits, play it or keep it.")
    house_rules = "\n".join(
        f"- **{house_rule_name(rule, say).capitalize()}**: {house_rule_line(rule, say)}"
        for rule in spellings_for(game)
    )
    return [
        (say("Playing"), f"{say(_PLAY[game.key])}\n\n{drawing}"),
        (say("Your last card"), calling),
        (say("Scoring"), say(_SCORING[game.key])),
        (say("House rules"), house_rules),
        (say("Advice"), say(_ADVICE[game.key])),
    ]
