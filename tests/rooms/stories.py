"""Pure rooms, and stories told to them, as in `after(lobby("Ana"), "Ben joins, Ana starts")`.

Only this file knows the commands' names, so the tables of cases outlive a renaming.
"""

import re
from collections import Counter
from random import Random

import pytest

from bot.rooms import commands, leaving, playing, presence
from bot.rooms.deadlines import next_deadline, pass_deadline
from bot.rooms.events import Happening
from bot.rooms.opening import Opening
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal
from bot.rooms.rematch import rematch
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.server import Server
from bot.rooms.venue import CHANNEL, Place
from cards.dealing import Deal
from cards.games import GAMES
from cards.length import Length
from cards.match import Match
from cards.moves import CALL, CATCH, Move
from cards.record.writing import write_deal
from cards.rules import Rules

HOME, ABROAD = Place(1, 10), Place(2, 20)
NAMES = ("Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Guest")


def person(name):
    """Guest plays from another server."""
    return Person(NAMES.index(name) + 1, name, ABROAD if name == "Guest" else HOME)


def at(now):
    return Moment(now, Random(now))


def cases(columns, table):
    """Runs a test for each row of a table, under the row's name."""
    return pytest.mark.parametrize(columns, table.values(), ids=list(table))


def lobby(sitters, game="ocho", length="rounds 3", rules=(), **options):
    """As in "Ana Ben house". The first is the host, and the house sits last."""
    host, *friends = (person(name) for name in sitters.split() if name != "house")
    options = Options(Rules.of(GAMES[game], rules), Length.parse(length), **options)
    return Opening(options, sitters.split().count("house"), tuple(friends)).room(host, at(0))


def dealt(top="B7", stock="", *, game="ocho", length="rounds 3", rules=(), options=None, **hands):
    """As in `dealt(Ana="B1", house="G2 G3")`. The first to be named leads."""
    room = lobby(" ".join(hands), game, length, rules, **options or {})
    return stacked(room, *hands.values(), top=top, stock=stock)


def stacked(room, *hands, top="B7", stock=""):
    """The room in its first round, with these hands, and the first seat to lead."""
    *hands, (top,), stock = (_cards(room, codes) for codes in (*hands, top, stock))
    rest = Counter(room.game.deck) - Counter([*sum(hands, ()), top, *stock])
    deal = Deal(0, tuple(hands), top, (*stock, *rest.elements()))
    match = Match.new(room.options.rules, room.options.length, len(hands)).dealt(deal)
    room = room._replace(match=match, step=1, laid_at=1, host_wait=None, entries=0, unsaved=())
    return room.recorded(write_deal(deal))


def after(room, story):
    """Commas part the things that happen. Only "N s pass" moves the clock."""
    now = room.since
    for clause in filter(None, story.split(", ")):
        if waited := re.fullmatch(r"(\d+) s pass", clause):
            now += int(waited[1])
            while (due := next_deadline(room)) and due.at <= now:
                room = pass_deadline(room, at(due.at))
        else:
            name, *words = clause.split()
            room = _happen(room, person(name), words, at(now))
    return room


def refusal(room, story):
    """Why the last thing in the story is refused, or None. Nothing before it may be."""
    before, _, last = story.rpartition(", ")
    room = after(room, before)
    try:
        after(room, last)
    except Refusal as refused:
        return refused.why
    return None


def ask(room, who, command, moment):
    return command.carry_out(room, commands.Asked(who, moment, CHANNEL, Server(room.home.server)))


def sitters(room):
    return " ".join(seat.person.name if seat.person else "house" for seat in room.seats)


def line(room):
    return " ".join(who.name for who in room.line)


def _happen(room, who, words, moment):
    match words:
        case ["is", "away"]:
            number = room.seat_of(who.id)
            away = room.seats[number]._replace(away=True)
            return presence.put_in_order(room.with_seat(number, away), moment)
        case ["is", "kicked" | "banned" as why]:
            return leaving.kick(room, who.id, moment, why)
        case ["is", "forgotten"]:
            return leaving.forget(room, who.id, moment)
        case ["calls", "it", "off"]:
            return playing.end(room.told(Happening.CALLED_OFF), moment)
        case ["rematches"]:
            return rematch(room, who, moment)
        case ["rematches", "with", name, "banned"]:
            return rematch(room, who, moment, [person(name).id])
    return ask(room, who, _command(room, words), moment)


def _command(room, words):
    match words:
        case ["joins"]:
            return commands.Join()
        case ["joins", "by", "code"]:
            return commands.Join(by_code=True)
        case ["leaves"]:
            return commands.Leave()
        case ["leaves", "the", "lobby"]:
            return commands.Leave(lobby_only=True)
        case ["unseats", name]:
            return commands.RemoveFromLobby(person(name).id)
        case ["looks"]:
            return commands.Look()
        case ["starts"]:
            return commands.Start()
        case ["deals"]:
            return commands.NextRound(room.step)
        case ["plays", code, *named]:
            return commands.MakeMove(room.step, _play(room, code, *named))
        case ["chooses", "team", letter]:
            return commands.ChooseTeam("ABCDE".index(letter))
        case ["shuffles"]:
            return commands.ShuffleTeams()
        case ["ticks", *names]:
            return commands.SetHouseRules(frozenset(names))
        case ["stops"]:
            return commands.MakeMove(room.step, Move("stop"))
        case ["draws"]:
            return commands.MakeMove(room.step, Move("draw"))
        case ["proposes", "to", motion, *name]:
            return commands.Propose(motion, person(*name).id if name else None)
        case ["agrees"]:
            return commands.Agree(room.vote.id if room.vote else 0)
        case ["disagrees"]:
            return commands.Disagree(room.vote.id if room.vote else 0)
        case ["withdraws"]:
            return commands.Withdraw(room.vote.id if room.vote else 0)
        case ["resumes"]:
            return commands.Resume()
        case ["calls" | "catches" as kind]:
            return commands.MakeMove(room.step, CALL if kind == "calls" else CATCH)
        case ["agrees", "to", "an", "old", "vote"]:
            return commands.Agree(room.vote.id - 1)
        case ["moderates", "and", "ends", "it"]:
            return commands.End()
    raise ValueError(f"No story can say {words}")


def _play(room, code, named=None):
    """A wild names a suit, and a swap names someone."""
    (card,) = _cards(room, code)
    if named in NAMES:
        return Move("play", card, target=room.seat_of(person(named).id))
    return Move("play", card, named)


def _cards(room, codes):
    return tuple(room.game.cards[code.upper()] for code in codes.split())
