"""A server's settings, a person's own, and the question before anything is deleted."""

from bot.chat.screens.buttons import Tap
from bot.chat.screens.names import channel_link, mention
from bot.chat.screens.screen import GOLD, Button, Screen, Style, lines, small
from bot.rooms.preferences import Preferences
from bot.rooms.server import Server
from cards.games import GAMES, Game
from cards.rules import SPELLINGS
from render import terms
from render.house_rules import house_rule_name
from render.words import LANGUAGES, Words

MOST_LISTED = 40


def server_settings(server: Server, banned: list[int], say: Words) -> Screen:
    channels = _some([channel_link(channel) for channel in sorted(server.channels)], say)
    house_rules = say.listing(
        [house_rule_name(r, say) for r in SPELLINGS if r in server.house_rules]
    )
    language = LANGUAGES.get(server.language or "") or say("as set in Discord")
    people = _some([mention(person) for person in banned], say)
    text = lines(
        f"### {say('Settings for this server')}",
        *(_match(server, game, say) for game in GAMES.values()),
        say("Turn time: {seconds} s", seconds=server.turn_time),
        say("House rules: {rules}", rules=house_rules or _switch(False, say)),
        say("Language: {language}", language=language),
        say("Channels: {channels}", channels=channels or say("all")),
        say("Guests: {switch}", switch=_switch(server.guests, say)),
        say("Barred: {people}", people=people or say("nobody")),
        say("Season {number} in this server", number=server.season),
    )
    return Screen(text, accent=GOLD)


def preferences(chosen: Preferences, say: Words) -> Screen:
    text = lines(
        say("A ping when your turn is waiting: {switch}", switch=_switch(chosen.pings, say)),
        say("A hand in words, for screen readers: {switch}", switch=_switch(chosen.text_only, say)),
        small(say("To change them, add `pings` or `text-only` to `/cards preferences`.")),
    )
    return Screen(text)


def confirmation(question: str, label: str, tap: Tap, say: Words) -> Screen:
    text = lines(question, say("This cannot be undone. To keep things as they are, dismiss this."))
    return Screen(text, ((Button(label, tap, Style.DANGER),),))


def _match(server: Server, game: Game, say: Words) -> str:
    length, locked = server.match(game)
    text = terms.length_text(length, say)
    if locked:
        text = say("{length}, locked", length=text)
    return say("{game}: {length}", game=terms.title(game), length=text)


def _switch(on: bool, say: Words) -> str:
    return say("on") if on else say("off")


def _some(items: list[str], say: Words) -> str:
    more = len(items) - MOST_LISTED
    rest = [say.plural("{n} more", "{n} more", more)] if more > 0 else []
    return ", ".join(items[:MOST_LISTED] + rest)
