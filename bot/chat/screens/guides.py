"""The welcome, help, and the rules."""

from typing import NamedTuple

from bot.chat.screens.buttons import roomless
from bot.chat.screens.screen import GOLD, Button, Link, Picture, Row, Screen, Style, lines, small
from cards.games import GAMES, Game
from cards.rules import Rules
from render.pictures import draw_rules
from render.rulebook import rulebook
from render.terms import title
from render.words import Words


def rules(game: Game, say: Words, played: Rules | None = None) -> Screen:
    sections = [f"### {heading}\n{text}" for heading, text in rulebook(game, say, played)]
    alt = say("The special cards of {game}, which the text explains", game=title(game))
    others = tuple(
        Button(say("Rules of {game}", game=title(other)), roomless("rulebook", other.key))
        for other in GAMES.values()
        if other is not game
    )
    # The picture shows the published game, which house rules may contradict.
    changed = played and played.house_rules
    picture = None if changed else Picture.of(alt, draw_rules, game, say)
    return Screen(lines(f"## {title(game)}", *sections), (others,), picture, GOLD)


class Links(NamedTuple):
    invite: str
    own_install: str | None
    privacy: str | None
    support: str | None


def welcome(say: Words) -> Screen:
    text = lines(
        "## Ochos",
        _how_to_start(say),
        small(say("`/cards help` has the rest. **Set up** is for moderators, and is optional.")),
    )
    return Screen(text, (ways_to_play(say, set_up=True),), accent=GOLD)


def help_(links: Links, say: Words, *, has_commands: bool, moderator: bool) -> Screen:
    commands = [
        say("`/cards rules`: how to play, with advice"),
        say("`/cards daily`: three rounds, with the same deals for everyone"),
        say("`/cards join`: take a seat by code, from anywhere"),
        say("`/cards hand`, `/cards table`: bring either one back"),
        say("`/cards tables`: your matches, and whose turn it is"),
        say("`/cards leave`: give up your seat"),
        say("`/cards pause`, `/cards finish`, `/cards remove`: ask the table for a vote"),
        say("`/cards score`, `/cards record`: the score sheet, and your last match as a file"),
        say("`/cards stats`, `/cards leaderboard`: results here"),
        say("`/cards preferences`: pings, notices by DM, and a hand for screen readers"),
        say("`/cards forget-me`: delete what is stored about you"),
        say("`/cards-admin show`: settings and tournaments, for a server's moderators"),
    ]
    adding = {
        say("Add Ochos to a server"): links.invite,
        say("Add Ochos to my account"): links.own_install,
    }
    about = {say("Privacy policy"): links.privacy, say("Report a problem"): links.support}
    forget = Button(say("Forget me"), roomless("ask-forget"))
    rows: tuple[Row, ...] = (_those_set(adding), _those_set(about), (forget,))
    if not has_commands:
        text = say(
            "Your cards come in a message that only you see. Tap a lit one to play it. "
            "**Menu** has everything else. To start games of your own, add Ochos below."
        )
        return Screen(lines("## Ochos", text), rows, accent=GOLD)
    return Screen(
        lines("## Ochos", _how_to_start(say)),
        (ways_to_play(say, set_up=moderator), *rows),
        accent=GOLD,
        more=lines(*map(small, commands)),
    )


def _how_to_start(say: Words) -> str:
    return say(
        "Choose a game below, or type `/ocho` (match colours) or `/locos` (crazy eights), then tap "
        "**Start**. Friends tap **Join** first; if you are alone, house players fill the table. "
        "Your cards come in a message that only you see. Tap a lit one to play it."
    )


def ways_to_play(say: Words, *, set_up: bool = False) -> Row:
    games = (
        Button(title(game), roomless("open", game.key), Style.PRIMARY) for game in GAMES.values()
    )
    daily = Button(say("Daily deal"), roomless("daily"))
    return (*games, daily, *([Button(say("Set up"), roomless("set-up"))] if set_up else []))


def _those_set(links: dict[str, str | None]) -> tuple[Link, ...]:
    return tuple(Link(label, url) for label, url in links.items() if url)
