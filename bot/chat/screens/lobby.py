"""The public message before the deal."""

from bot.chat.screens import company, parts
from bot.chat.screens.buttons import On, lasting, tap
from bot.chat.screens.meanings import offered
from bot.chat.screens.names import escaped_names
from bot.chat.screens.rule_pickers import rule_choices, value_pickers
from bot.chat.screens.screen import (
    GOLD,
    Button,
    Choice,
    Picker,
    Picture,
    Row,
    Screen,
    Style,
    lines,
    small,
)
from bot.chat.screens.seatless import way_in
from bot.rooms.offers import Offers
from bot.rooms.options import Settings
from bot.rooms.pace import PACES
from bot.rooms.seat import SOLO_SEATS
from bot.rooms.server import switched
from bot.rooms.view import RoomView
from cards.house import LEVELS, Level
from cards.rules import SMALLEST_TEAM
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
    """It fits a phone's screen. What few people change is in `more_settings`."""
    rules, last = room.options.rules, offers.last_time
    alone = say("Start alone, and house players make it a table of {seats}.", seats=SOLO_SEATS)
    seats = _seats(room, say)
    teams = [f"**{team}:** {names}" for team, names in _teams(room, seats, say)]
    taken = say(
        "**Seats, {taken} of {seats}:** {names}",
        taken=len(seats),
        seats=room.max_seats,
        names=", ".join(seats),
    )
    sizes = [room.team_of.count(team) for team in range(len(teams))]
    short = sizes and min(sizes) < max(*sizes, SMALLEST_TEAM)
    filling = say("House players fill a team that is short.") if short else ""
    text = lines(
        dotted(f"**{terms.title(room.game)}**", settings_text(room.options.settings, say)),
        *(teams or [taken]),
        company.removed(room, say),
        small(filling if teams else alone if len(room.seats) == 1 else ""),
        small(
            say("This room is private. Ask its host for the code.")
            if room.options.code_only
            else invitation(room, offers, say)
        ),
        small(company.host_wait(room, say) or ""),
        last and small(say("Last time: {settings}", settings=settings_text(last, say))),
        company.line(room, say),
    )
    alt = say(
        "The lobby of {game}, with {names}",
        game=terms.title(room.game),
        names=say.listing([player.name for player in players]),
    )
    picture = Picture.of(alt, draw_lobby, rules, players, say)
    rows = offered(room, offers, *_buttons(room, offers, say), *_pickers(room, say))
    return Screen(text, rows, picture, GOLD)


def more_settings(room: RoomView, offers: Offers, say: Words, notice: str = "") -> Screen:
    """The host's private controls for what few people change."""
    options, names = room.options, seat_names(room, say)
    paces = tuple(
        Choice(terms.pace_label(p, say), p, p == options.pace, terms.pace_line(p, say))
        for p in PACES
    )
    levels = tuple(
        Choice(_level_text(level, say), level, level == options.level)
        for level in LEVELS
        if len(room.people) == 1 or len(room.people) < len(room.seats) or room.team_of
    )
    others = tuple(
        Choice(names[number], str(seat.person.id))
        for number, seat in enumerate(room.seats)
        if seat.person and number != room.host
    )
    pickers = (
        Picker(say("Level of the house"), lasting(room, On.OTHER, "level"), levels),
        Picker(say("Pace"), lasting(room, On.OTHER, "pace"), paces),
        *(
            Picker(prompt, lasting(room, On.OTHER, "rule", rule), choices)
            for rule, (prompt, choices) in value_pickers(options.rules, say).items()
        ),
        Picker(say("Remove a player"), lasting(room, On.OTHER, "kick"), others),
    )
    buttons = (
        Button(say("Remove house player"), lasting(room, On.OTHER, "remove")),
        Button(say("Shuffle teams"), lasting(room, On.OTHER, "shuffle")),
    )
    start = Button(say("Start"), lasting(room, On.MENU, "start"), Style.GO)
    rows = offered(
        room, offers, *((each,) for each in pickers), buttons, [start] * (not room.cards)
    )
    return Screen(lines(f"### {say('More settings')}", notice and f"> {notice}"), rows)


def settings_text(settings: Settings, say: Words) -> str:
    pace = None if settings.pace == "normal" else terms.pace_name(settings.pace, say)
    rules = house_rules_text(settings.rules, say) if settings.rules.house_rules else None
    level = None if settings.level == "normal" else _level_text(settings.level, say)
    return dotted(terms.length_label(settings.length, say), rules, pace, level)


def _level_text(level: Level, say: Words) -> str:
    return say("House players: {level}", level=terms.level_name(level, say))


def invitation(room: RoomView, offers: Offers, say: Words) -> str:
    if not offers.invites:
        return say("Code `{code}`", code=room.code)
    return say("Code `{code}`: friends anywhere can type `/cards join {code}`", code=room.code)


def _seats(room: RoomView, say: Words) -> list[str]:
    names = escaped_names(room, say)
    names[room.host] = say("{name} (host)", name=names[room.host])
    for seat in (number for number, seat in enumerate(room.seats) if not seat.person):
        names[seat] = say("{name} (house)", name=names[seat])
    return names


def _teams(room: RoomView, names: list[str], say: Words) -> list[tuple[str, str]]:
    members = list(zip(names, room.team_of, strict=False))
    return [
        (team_name(team, say), ", ".join(name for name, own in members if own == team) or "–")
        for team in range(room.options.rules.effects.teams)
    ]


def _buttons(room: RoomView, offers: Offers, say: Words) -> list[Row]:
    enlarge = Button(say("Make it a big table"), tap(room, On.TABLE, "rule", BIG_TABLE.name))
    as_last_time = Button(say("Same as last time"), tap(room, On.TABLE, "as-last"))
    cramped = len(room.people) == room.max_seats < MOST_SEATS
    wanted = (
        as_last_time if offers.last_time else None,
        Button(say("Find players"), tap(room, On.TABLE, "find")),
        enlarge if cramped else Button(say("Add house player"), tap(room, On.TABLE, "add")),
        Button(say("More settings"), tap(room, On.TABLE, "more")),
    )
    others = sum(offered(room, offers, wanted), ())
    return [
        (
            way_in(room, offers, On.TABLE, say) or Button(say("Hand"), tap(room, On.TABLE, "hand")),
            Button(say("Leave"), tap(room, On.TABLE, "leave")),
            Button(say("Start"), tap(room, On.TABLE, "start"), Style.GO),
            parts.menu_button(room, On.TABLE, say),
        ),
        others[:2],
        others[2:],
    ]


def _pickers(room: RoomView, say: Words) -> list[Row]:
    options = room.options
    lengths = tuple(
        Choice(terms.length_label(length, say), str(length), length == options.length)
        for length in dict.fromkeys((*room.game.lengths, options.length))
    )
    crowded = len(room.people) > switched(options.rules, {BIG_TABLE.name: False}).max_seats
    house_rules = tuple(
        choice
        for choice in rule_choices(options.rules, say)
        if not (crowded and choice.value == BIG_TABLE.name)
    )
    teams = tuple(
        Choice(team, str(number), description=members[:MAX_DESCRIPTION])
        for number, (team, members) in enumerate(_teams(room, seat_names(room, say), say))
    )
    pickers = (
        Picker(say("Choose your team"), tap(room, On.TABLE, "team"), teams),
        Picker(say("Match length"), tap(room, On.TABLE, "length"), lengths),
        Picker(say("House rules"), tap(room, On.TABLE, "rules"), house_rules, any_number=True),
    )
    return [(picker,) for picker in pickers]
