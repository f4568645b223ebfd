"""Choosing house rules, and what that does to a lobby's seats."""

from collections.abc import Collection

from bot.rooms import lobby
from bot.rooms.presence import put_in_order
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.server import Server, seating_all, switched
from bot.rooms.venue import Venue
from cards.rules import SPELLINGS, Rules, rules_for
from cards.rules.big_table import BIG_TABLE
from cards.rules.presets import PRESETS


def ticked(before: Rules, ticks: Collection[str]) -> Rules:
    """What a menu of presets and rules means. A preset replaces all that was ticked before."""
    values = {SPELLINGS[spelling][0]: spelling for spelling in before.listed}
    presets = [name for name in PRESETS if name in ticks]
    spellings = [spelling for name in presets for spelling in PRESETS[name]]
    for rule in rules_for(before.game):
        if rule.name in ticks and not (presets and rule in values):
            spellings.append(values.get(rule, rule.ticked))
    return Rules.of(before.game, spellings)


def choose(room: Room, rules: Rules, server: Server, moment: Moment) -> Room:
    """A big table stays one while its people need the seats."""
    if len(room.people) > rules.max_seats:
        rules = switched(rules, {BIG_TABLE.name: True})
    if len(room.people) > rules.max_seats:
        raise Refusal(Why.TOO_MANY_FOR_TEAMS, seats=rules.max_seats)
    server.check_rules(rules)
    return _reseated(room.with_options(moment, rules=rules), moment)


def under(room: Room, server: Server, venue: Venue, moment: Moment) -> Room:
    """A lobby as its server's settings would have it dealt."""
    if room.phase != "lobby":
        return room
    options = server.at_first_deal(room.options, venue, len(room.people))
    return _reseated(room._replace(options=options), moment)


def as_last_time(room: Room, server: Server, venue: Venue, moment: Moment) -> Room:
    if room.last_time is None:
        return room
    rules = seating_all(room.last_time.rules, len(room.people))
    room = room.with_options(moment, **room.last_time._replace(rules=rules)._asdict())
    return put_in_order(under(room._replace(host_wait=None), server, venue, moment), moment)


def _reseated(room: Room, moment: Moment) -> Room:
    while len(room.seats) > room.max_seats:
        room = lobby.without_seat(room, max(room.house_seats()), moment)
    return lobby.seat_the_line(room, moment)
