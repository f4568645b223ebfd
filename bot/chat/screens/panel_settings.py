"""The settings on the moderators' panel: how each reads, and the menus that change it.

To add one, write a function that gives a `Setting`, and list it in `settings_of`.
"""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from bot.chat.screens.names import channel_link, role_mention
from bot.chat.screens.rule_pickers import rule_choices, value_pickers
from bot.chat.screens.screen import MAX_CHOICES, Choice
from bot.rooms.choosing import ticked
from bot.rooms.pace import PACES
from bot.rooms.server import Server, switched
from bot.typed.times.zones import zone_text, zones_like
from cards.games import GAMES, Game
from cards.length import Length
from render.durations import exact_duration
from render.house_rules import house_rules_text
from render.terms import length_label, length_text, pace_label, pace_name, title
from render.words import LANGUAGES, Words, words_for

AUTO = "auto"
MOST_LISTED = 40
USUAL_TURN_TIMES = (15, 30, 45, 60, 90, 120, 300, 900, 3600, 4 * 3600, 12 * 3600, 24 * 3600)
USUAL_LENGTHS = tuple(
    map(Length.parse, ("rounds 1", "rounds 3", "rounds 5", "race 100", "race 300", "open"))
)

Change = Callable[[Server, list[str]], Server]
"""A change takes the latest settings and what was chosen, and returns the new settings."""


class Field(NamedTuple):
    prompt: str
    choices: tuple[Choice, ...]
    change: Change
    any_number: bool = False


class ChannelField(NamedTuple):
    prompt: str
    chosen: tuple[int, ...]
    change: Change


class Setting(NamedTuple):
    name: str
    value: str
    help: str
    fields: Mapping[str, Field | ChannelField]
    """Posted menus carry these keys."""


def settings_of(server: Server, say: Words) -> dict[str, Setting]:
    return {
        **{key: _match(server, game, say) for key, game in GAMES.items()},
        "turn-time": _turn_time(server, say),
        **{rules_key(game): _house_rules(server, game, say) for game in GAMES.values()},
        "paces": _paces(server, say),
        "language": _language(server, say),
        "channels": _channels(server, say),
        "guests": _guests(server, say),
        "time-zone": _time_zone(server, say),
        "role": _role(server, say),
        "game-pings": _game_pings(server, say),
        "daily": _daily(server, say),
    }


def rules_key(game: Game) -> str:
    return f"{game.key}-rules"


def _match(server: Server, game: Game, say: Words) -> Setting:
    length, locked = server.match(game)
    text = length_text(length, say)
    offered = sorted({*USUAL_LENGTHS, *game.lengths, length}, key=lambda x: (x.kind, x.target))
    lengths = _one_of(
        say("Match length"),
        {str(each): length_label(each, say) for each in offered},
        str(length),
        lambda now, value: now.with_match(game, Length.parse(value), now.match(game).locked),
    )
    lock = _switch(
        say("noun|Lock"),
        (say("Hosts may choose another"), say("Locked for every room")),
        locked,
        lambda now, on: now.with_match(game, now.match(game).length, on),
    )
    return Setting(
        title(game),
        say("{length}, locked", length=text) if locked else text,
        say("For a length that is not listed, use `/cards-admin match`."),
        {"length": lengths, "lock": lock},
    )


def _turn_time(server: Server, say: Words) -> Setting:
    name, offered = say("Turn time"), sorted({*USUAL_TURN_TIMES, server.turn_time})
    times = _one_of(
        name,
        {str(seconds): exact_duration(seconds, say) for seconds in offered},
        str(server.turn_time),
        lambda now, value: now.with_turn_time(int(value)),
    )
    help_ = say("For a time that is not listed, use `/cards-admin turn-time`.")
    return Setting(name, exact_duration(server.turn_time, say), help_, {"time": times})


def _house_rules(server: Server, game: Game, say: Words) -> Setting:
    def tick(now: Server, chosen: list[str]) -> Server:
        return now.with_rules(ticked(now.rules(game).rules, chosen))

    def set_value(now: Server, chosen: list[str]) -> Server:
        return now.with_rules(switched(now.rules(game).rules, {chosen[0]: True}))

    rules, locked = server.rules(game)
    text = house_rules_text(rules, say)
    lock = _switch(
        say("noun|Lock"),
        (say("Hosts may choose others"), say("Locked for every room")),
        locked,
        lambda now, on: now.with_rules(now.rules(game).rules, on),
    )
    return Setting(
        say("House rules of {game}", game=title(game)),
        say("{rules}, locked", rules=text) if locked else text,
        say("New rooms start with these. Unless they are locked, hosts can change them."),
        {
            "rules": Field(say("House rules"), rule_choices(rules, say), tick, any_number=True),
            **{key: Field(*menu, set_value) for key, menu in value_pickers(rules, say).items()},
            "lock": lock,
        },
    )


def _paces(server: Server, say: Words) -> Setting:
    name, labels = say("Paces"), dict[str, str]((pace, pace_label(pace, say)) for pace in PACES)
    field = Field(
        name,
        _choices(labels, server.paces),
        lambda now, chosen: now.with_paces({pace: pace in chosen for pace in PACES}),
        any_number=True,
    )
    offered = say.listing([pace_name(pace, say) for pace in PACES if pace in server.paces])
    return Setting(name, offered, say("Hosts can choose among these."), {"paces": field})


def _language(server: Server, say: Words) -> Setting:
    name, names = say("Language"), {code: words_for(code).name for code in LANGUAGES}
    current = server.language if server.language in names else AUTO
    languages = _one_of(
        name,
        {AUTO: say("As set in Discord"), **names},
        current,
        lambda now, value: now._replace(language=None if value == AUTO else value),
    )
    help_ = say("This is for public messages. Private ones are in each reader's language.")
    return Setting(
        name, names.get(current, say("as set in Discord")), help_, {"language": languages}
    )


def _channels(server: Server, say: Words) -> Setting:
    name, allowed = say("Channels"), sorted(server.channels)

    def change(now: Server, chosen: list[str]) -> Server:
        # Those that the menu has no room for stay allowed.
        unlisted = sorted(now.channels)[MAX_CHOICES:]
        return now._replace(channels=frozenset((*unlisted, *map(int, chosen))))

    return Setting(
        name,
        some([channel_link(channel) for channel in allowed], say) or say("channels|all"),
        say("Games are kept to these channels and their threads. Choose none to allow all."),
        {"channels": ChannelField(name, tuple(allowed[:MAX_CHOICES]), change)},
    )


def _guests(server: Server, say: Words) -> Setting:
    name, labels = say("Guests"), (say("setting|Off"), say("setting|On"))
    guests = _switch(name, labels, server.guests, lambda now, on: now._replace(guests=on))
    help_ = say("Let people join by code across servers")
    state = say("setting|on") if server.guests else say("setting|off")
    return Setting(name, state, help_, {"guests": guests})


def _time_zone(server: Server, say: Words) -> Setting:
    name, usual = say("Time zone"), [*filter(None, [server.zone]), *zones_like("", say)]
    zones = _one_of(
        name,
        {zone: zone_text(zone, say) for zone in list(dict.fromkeys(usual))[:MAX_CHOICES]},
        server.zone or "",
        lambda now, zone: now._replace(zone=zone),
    )
    zone = zone_text(server.zone, say) if server.zone else say("setting|not set")
    return Setting(name, zone, say("A tournament's start is read in it."), {"zone": zones})


def _role(server: Server, say: Words) -> Setting:
    role = role_mention(server.role) if server.role else say("setting|not set")
    help_ = say("Sign-ups and **Find players** ping it.")
    return Setting(say("Players' role"), role, help_, {})


def _game_pings(server: Server, say: Words) -> Setting:
    name, labels = say("Pings for games"), (say("setting|Off"), say("setting|On"))
    switch = _switch(name, labels, server.game_pings, lambda now, on: now._replace(game_pings=on))
    help_ = say("Anyone may ask to be pinged by **Find players**, without a role.")
    state = say("setting|on") if server.game_pings else say("setting|off")
    return Setting(name, state, help_, {"pings": switch})


def _daily(server: Server, say: Words) -> Setting:
    where = channel_link(server.daily_channel) if server.daily_channel else say("setting|off")
    help_ = say(
        "After each day on which someone here finishes the daily deal, I post the best at midnight "
        "UTC."
    )
    return Setting(say("Daily post"), where, help_, {})


def some(items: list[str], say: Words) -> str:
    more = len(items) - MOST_LISTED
    rest = [say.plural("{n} more", "{n} more", more)] if more > 0 else []
    return ", ".join(items[:MOST_LISTED] + rest)


def _one_of(
    prompt: str, labels: Mapping[str, str], current: str, change: Callable[[Server, str], Server]
) -> Field:
    return Field(prompt, _choices(labels, [current]), lambda now, chosen: change(now, chosen[0]))


def _switch(
    prompt: str, off_and_on: tuple[str, str], on: bool, change: Callable[[Server, bool], Server]
) -> Field:
    labels = dict(zip(("off", "on"), off_and_on, strict=True))
    return _one_of(prompt, labels, "on" if on else "off", lambda now, to: change(now, to == "on"))


def _choices(labels: Mapping[str, str], chosen: Collection[str]) -> tuple[Choice, ...]:
    return tuple(Choice(label, value, value in chosen) for value, label in labels.items())
