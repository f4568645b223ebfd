"""Highlights are facts of the record, and a dull match has none."""

from collections import Counter, defaultdict
from random import Random

import pytest

from bot.rooms import moves, playing
from bot.rooms.highlights import MOST_TOLD, least_unusual
from bot.rooms.room import Moment
from bot.rooms.view import Views
from cards.events import Caught, Challenged, Drew, Played
from cards.match import Match
from cards.record.reading import RecordReader
from render.blows import Blow, last_blow
from tests.rooms.readers import World
from tests.rooms.stories import after, dealt, lobby

RULES = (
    [],
    ["stacking", "jump-in", "seven-zero"],
    ["draw-until", "play-on"],
    ["stacking", "challenge"],
)


def random_match(seed):
    chance = Random(seed)
    moment, rules = Moment(0, chance), RULES[seed % len(RULES)]
    room = lobby(" ".join(["Ana", "Ben", "Cy", "Di"][: 2 + seed % 3]), "ocho", "rounds 2", rules)
    room = playing.deal_first(room, room.options, moment)
    while not room.ended:
        if room.turn is None:
            room = playing.deal_next(room, moment)
        elif room.catchable is not None and chance.random() < 0.3:
            room = moves.land_catch(room, (room.catchable + 1) % len(room.seats), moment)
        else:
            seat = chance.choice([n for n in range(len(room.seats)) if room.seat_view(n).legal])
            room = playing.take_turn(room, seat, chance.choice(room.seat_view(seat).legal), moment)
    return room


def facts_in_the_record(room):
    """Returns each kind's sizes and seats, read from the hands as the record is replayed."""
    facts, jumps = defaultdict(list), 0
    match = Match.new(room.options.rules, room.options.length, len(room.seats))
    held, catches = [], []
    for step in RecordReader("\n".join(room.unsaved)).steps(match):
        before, round, match = match.round, step.match.round, step.match
        challenged = any(isinstance(event, Challenged) for event in step.events)
        for event in step.events:
            jumps += isinstance(event, Played) and event.jumped
            if isinstance(event, Caught):
                catches.append([event.by, 0])
            for catch in catches if isinstance(event, Played) else ():
                catch[1] += catch[0] == event.seat
            if isinstance(event, Drew):
                held.append((len(round.hands[event.seat]), event.seat))
                if event.why == "penalty" and before.pending and not challenged:
                    facts["stack"].append((event.count, event.seat))
        if round.out is not None:
            facts["hand"] += held
            facts["comeback"] += [each for each in held if each[1] == round.out]
            facts["catch"] += [
                (1, seat) for seat, cards in catches if seat == round.out and cards <= 3
            ]
            held, catches = [], []
    return facts | {"jumps": [(jumps, 0)]}


def test_each_highlight_is_the_largest_of_its_kind_in_the_record():
    seen = Counter()
    for seed in range(80):
        room = random_match(seed)
        facts, told = facts_in_the_record(room), room.result.highlights
        least = least_unusual(room.options.rules)
        for each in told:
            assert (each.size, each.seat) in facts[each.kind], (seed, each)
            assert each.size == max(facts[each.kind])[0] >= least[each.kind], (seed, each)
        unusual = {kind for kind, all in facts.items() if all and max(all)[0] >= least[kind]}
        untold = unusual - {each.kind for each in told} - {"hand"}
        assert len(told) == MOST_TOLD or not untold, seed
        seen.update([each.kind for each in told] or ["none"])
    assert set(seen) == {*least, "none"}


def test_a_dull_match_has_none():
    room = dealt(Ana="B+2 B1", Ben="G2", length="rounds 1")
    assert not after(room, "Ana plays B+2, Ana plays B1").result.highlights


THREE = dealt(Ana="Bskip B+2 B1", Ben="B2 B3 B4", Cy="B5 B6 B8 B9")


@pytest.mark.parametrize(
    "story, blow",
    [
        ("Ana plays B1", None),
        ("Ana plays Bskip", Blow("skip", 0, 1)),
        ("Ana plays B+2, Cy plays B5", Blow("hit", 0, 1, 2)),
        ("Ana plays B+2, Ben leaves", None),
        (
            "Ana plays Bskip, Cy plays B5, Ana plays B1, Cy catches, 2 s pass",
            Blow("catch", 2, 0, 2),
        ),
    ],
)
def test_the_picture_shows_the_last_blow(story, blow):
    assert last_blow(Views(after(THREE, story)).public) == blow


def test_a_catch_that_waits_shows_nothing():
    lapsed = after(THREE, "Ana plays B+2, Cy plays B5, Ana plays B1")
    tables = [World(room).table(room.home) for room in (lapsed, after(lapsed, "Cy catches"))]
    assert tables[0] == tables[1]
