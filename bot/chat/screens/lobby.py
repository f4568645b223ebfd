"""The public message before the deal."""

from bot.chat.screens import company, parts
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.meanings import offered
from bot.chat.screens.names import escaped_names
from bot.chat.screens.rule_pickers import rule_choices, value_pickers
from bot.chat.screens.screen import GOLD, Button, Choice, Picker, Picture, Row, Screen, Style, lines
from bot.chat.screens.seatless import way_in
from bot.rooms.offers import Offers
from bot.rooms.pace import PACES
from bot.rooms.seat import SOLO_SEATS
from bot.rooms.server import switched
from bot.rooms.view import RoomView
from cards.house import LEVELS
from cards.rules.big_table import BIG_TABLE, MOST_SEATS
from render import terms
from render.house_rules import house_rules_text
from render.pictures import draw_lobby
from render.players import Player
from render.seats import seat_names
from render.teams import team_name
from render.words import Words, dotted

MAX_DESCRIPTION = 100


def lobby(room: RoomView, offers: Offers, players: tuple[Player, ...], say: Words) -> Screen:
    rules, length = room.options.rules, room.options.length
    settings = dotted(
        terms.length_label(length, say), house_rules_text(rules, say), parts.pace(room, say)
    )
    alone = say("Start alone, and house players make it a table of {seats}.", seats=SOLO_SEATS)
    text = lines(
        f"## {terms.title(room.game)}",
        settings,
        say(
            "**Seats, {taken} of {seats}:** {names}",
            taken=len(room.seats),
            seats=room.max_seats,
            names=", ".join(_seats(room, say)),
        ),
        *(f"**{team}:** {names}" for team, names in _teams(room, escaped_names(room, say), say)),
        say("This room is private. Ask its host for the code.")
        if room.options.code_only
        else invitation(room, offers, say),
        company.removed(room, say),
        say("House players fill a team that is short.") if room.team_of else None,
        alone if len(room.seats) == 1 and not room.team_of else None,
        company.host_wait(room, say),
        company.line(room, say),
    )
    alt = say(
        "The lobby of {game}, with {names}",
        game=terms.title(room.game),
        names=say.listing([player.name for player in players]),
    )
    picture = Picture.of(alt, draw_lobby, rules, length, players, say)
    rows = offered(room, offers, *_buttons(room, offers, say), *_pickers(room, say))
    return Screen(text, rows, picture, GOLD)


def invitation(room: RoomView, offers: Offers, say: Words) -> str:
    if not offers.invites:
        return say("Code `{code}`", code=room.code)
    return say("Code `{code}`: friends anywhere can type `/cards join {code}`", code=room.code)


def _seats(room: RoomView, say: Words) -> list[str]:
    names = escaped_names(room, say)
    names[room.host] = say("{name} (host)", name=names[room.host])
    level = terms.level_name(room.options.level, say)
    for seat in (number for number, seat in enumerate(room.seats) if not seat.person):
        names[seat] = say("{name} (house, {level})", name=names[seat], level=level)
    return names


def _teams(room: RoomView, names: list[str], say: Words) -> list[tuple[str, str]]:
    members = list(zip(names, room.team_of, strict=False))
    return [
        (team_name(team, say), ", ".join(name for name, own in members if own == team) or "–")
        for team in range(room.options.rules.effects.teams)
    ]


def _buttons(room: RoomView, offers: Offers, say: Words) -> list[Row]:
    enlarge = Button(say("Make it a big table"), tap(room, On.TABLE, "rule", BIG_TABLE.name))
    cramped = len(room.people) == room.max_seats < MOST_SEATS
    return [
        (
            way_in(room, offers, On.TABLE, say) or Button(say("Hand"), tap(room, On.TABLE, "hand")),
            Button(say("Leave"), tap(room, On.TABLE, "leave")),
            Button(say("Start"), tap(room, On.TABLE, "start"), Style.GO),
            parts.menu_button(room, On.TABLE, say),
        ),
        (
            Button(say("Add house player"), tap(room, On.TABLE, "add")),
            Button(say("Remove house player"), tap(room, On.TABLE, "remove")),
            Button(say("Find players"), tap(room, On.TABLE, "find")),
            Button(say("Shuffle teams"), tap(room, On.TABLE, "shuffle")),
            *([enlarge] if cramped else []),
        ),
    ]


def _pickers(room: RoomView, say: Words) -> list[Row]:
    options = room.options
    lengths = tuple(
        Choice(terms.length_label(length, say), str(length), length == options.length)
        for length in dict.fromkeys((*room.game.lengths, options.length))
    )
    paces = tuple(
        Choice(terms.pace_label(p, say), p, p == options.pace, terms.pace_line(p, say))
        for p in PACES
    )
    levels = tuple(
        Choice(
            say("House players: {level}", level=terms.level_name(level, say)),
            level,
            level == options.level,
        )
        for level in LEVELS
        if len(room.people) == 1 or len(room.people) < len(room.seats)
    )
    crowded = len(room.people) > switched(options.rules, {BIG_TABLE.name: False}).max_seats
    house_rules = tuple(
        choice
        for choice in rule_choices(options.rules, say)
        if not (crowded and choice.value == BIG_TABLE.name)
    )
    values = (
        Picker(prompt, tap(room, On.TABLE, "rule", rule), choices)
        for rule, (prompt, choices) in value_pickers(options.rules, say).items()
    )
    names = seat_names(room, say)
    others = tuple(
        Choice(names[number], str(seat.person.id))
        for number, seat in enumerate(room.seats)
        if seat.person and number != room.host
    )
    teams = tuple(
        Choice(team, str(number), description=members[:MAX_DESCRIPTION])
        for number, (team, members) in enumerate(_teams(room, names, say))
    )
    pickers = (
        Picker(say("Choose your team"), tap(room, On.TABLE, "team"), teams),
        Picker(say("Match length"), tap(room, On.TABLE, "length"), lengths),
        Picker(say("House rules"), tap(room, On.TABLE, "rules"), house_rules, any_number=True),
        *values,
        Picker(say("Level of the house"), tap(room, On.TABLE, "level"), levels),
        Picker(say("Pace"), tap(room, On.TABLE, "pace"), paces),
        Picker(say("Remove a player"), tap(room, On.TABLE, "kick"), others),
    )
    return [(picker,) for picker in pickers]
