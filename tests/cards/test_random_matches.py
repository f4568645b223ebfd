"""What must hold throughout random matches of both games, at every table."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from cards.events import Challenged, Drew, Passed, Played, Reshuffled, Swapped
from cards.games import LOCOS
from cards.moves import CALL, CATCH, CHALLENGE, DRAW, KEEP, STOP, Foul, IllegalMove, Move
from cards.record.reading import RecordReader
from cards.record.writing import FINISH, write_record
from cards.round import legal_moves
from tests.cards.book import Book
from tests.cards.matches import (
    MIXED_TABLES,
    TABLES,
    may_catch,
    positions,
    random_matches,
    rearranged,
    turns,
)

EVERY_TABLE = [*(table for table in TABLES if not table.rules.house_rules), *MIXED_TABLES]
at_every_table = pytest.mark.parametrize("table", EVERY_TABLE, ids=str)


def accepted(match, seat, move):
    try:
        match.moved(seat, move, tuple)
    except IllegalMove:
        return False
    return True


def codes(cards):
    return [card.code for card in cards]


def assert_alike(round, book):
    assert [sorted(codes(hand)) for hand in round.hands] == list(map(sorted, book.hands))
    assert (codes(round.stock), codes(round.discards)) == (book.stock, book.pile)
    assert (round.called, round.catchable, round.out) == (book.called, book.catchable, book.out)
    if book.out is None:
        assert (round.turn, round.direction) == (book.turn, book.direction)
        assert (round.suit, round.pending) == (book.suit, book.owed)
    for seat in range(len(round.hands)):
        assert sorted(map(str, legal_moves(round, seat))) == sorted(book.moves(seat))


@at_every_table
def test_the_fewest_decks_are_dealt_and_no_card_is_ever_made_or_lost(table):
    sizes = [int(rule[5:]) for rule in table.rules.house_rules if rule.startswith("hand-")]
    size, deck = sizes[0] if sizes else 7, table.rules.game.deck
    if "action-deck" in table.rules.house_rules:
        deck += tuple(card for card in deck if not card.plain)
    decks = next(n for n in (1, 2, 3) if n * len(deck) - size * table.seats >= 10)
    assert set(map(len, positions(table)[0].match.round.hands)) == {size}
    cards = Counter(deck * decks).items()
    for position in positions(table):
        round = position.match.round
        assert Counter(sum(round.hands, round.stock + round.discards)).items() == cards


@at_every_table
def test_every_move_is_listed_and_works_as_the_book_says(table):
    game, rules = table.rules.game.key, table.rules.house_rules
    for match, _, entry in positions(table):
        round = match.round
        if entry.startswith("deal"):
            book = Book(game, rules, round.hands, round.top, round.stock, round.turn)
        elif entry != FINISH:
            shuffle, _, line = entry.rpartition("\n")
            seat, move = line.split(" ", 1)
            book.order = shuffle.split()[1:]
            book.make(int(seat) - 1, move)
        assert_alike(round, book)


@at_every_table
def test_every_listed_move_is_accepted_and_no_other(table):
    game, chance = table.rules.game, Random(1)
    for match, *_ in turns(table, every=17):
        on_turn = legal_moves(match.round, match.turn)
        for seat in {match.turn, chance.randrange(table.seats)}:
            listed, hand = legal_moves(match.round, seat), match.round.hands[seat]
            cards = [*chance.sample(hand, min(len(hand), 3)), chance.choice(game.deck)]
            tried = [
                Move("play", card, suit, target)
                for card in (*cards, *(move.card for move in listed[:1] if move.card))
                for suit in (None, chance.choice([*game.suits, "X"]))
                for target in (None, seat, chance.randint(-1, table.seats))
            ]
            for move in {*tried, *listed, *on_turn, DRAW, KEEP, STOP, CHALLENGE}:
                assert accepted(match, seat, move) == (move in listed)


@at_every_table
def test_anyone_with_few_cards_may_call_and_anyone_else_may_catch_a_lapse(table):
    for match, *_ in turns(table, every=7):
        for seat, hand in enumerate(match.round.hands):
            assert accepted(match, seat, CALL) == (0 < len(hand) <= 2)
            assert accepted(match, seat, CATCH) == may_catch(match.round, seat)


@at_every_table
def test_a_record_replays_through_the_same_positions(table):
    for match in random_matches(table):
        names = tuple("ABCDEFGHIJ"[: table.seats])
        entries = [position.entry for position in match]
        reader = RecordReader(write_record(table.rules, match[0].match.length, names, entries))
        start, read_names = reader.header()
        assert read_names == names
        assert [step.match for step in reader.steps(start)] == [step.match for step in match]


@at_every_table
def test_no_view_changes_when_the_hidden_cards_do(table):
    chance = Random(1)
    for position in turns(table, every=3):
        seat = chance.randrange(table.seats)
        assert rearranged(position, seat, chance).view(seat) == position.view(seat)


@at_every_table
def test_a_seat_remembers_the_hands_that_it_gave_away_and_no_others(table):
    for position in turns(table):
        moved = position.history[-1] if position.entry[0].isdigit() and position.history else None
        if isinstance(moved, Swapped | Passed) and not position.entry.endswith("call"):
            if isinstance(moved, Swapped):
                takers = {moved.seat: moved.other, moved.other: moved.seat}
            else:
                takers = {moved.giver(n, table.seats): n for n in range(table.seats)}
            for seat in range(table.seats):
                gone = position.match.round.hands[takers[seat]] if seat in takers else ()
                assert position.view(seat).given[-1] == gone


@at_every_table
def test_events_account_for_every_card_and_name_only_the_one_played(table):
    for match in random_matches(table):
        for before, after in pairwise(match):
            if not after.history:
                continue
            counts = [len(hand) for hand in before.match.round.hands]
            for event in after.history[len(before.history) :]:
                if isinstance(event, Played):
                    assert event.card is after.match.round.top
                    counts[event.seat] -= 1
                elif isinstance(event, Drew):
                    counts[event.seat] += event.count
                elif isinstance(event, Swapped):
                    one, other = event.seat, event.other
                    counts[one], counts[other] = counts[other], counts[one]
                elif isinstance(event, Passed):
                    counts = [counts[event.giver(n, table.seats)] for n in range(table.seats)]
            assert counts == [len(hand) for hand in after.match.round.hands]


@at_every_table
def test_a_match_ends_with_the_best_total_winning_and_accepts_nothing_more(table):
    best = min if table.rules.game is LOCOS else max
    for *_, (match, _, _) in random_matches(table):
        assert {match.totals[seat] for seat in match.winners} == {best(match.totals)}
        with pytest.raises(IllegalMove) as refusal:
            match.moved(0, CALL, tuple)
        assert refusal.value.foul is Foul.MATCH_OVER


def test_the_random_matches_reach_the_rare_corners():
    seen = [position for table in EVERY_TABLE for position in positions(table)]
    assert any(position.match.round.pending >= 6 for position in seen)
    assert any(Reshuffled() in position.history[-2:] for position in seen)
    assert any(position.entry.endswith("catch") for position in seen)
    assert any(position.entry.endswith("keep") for position in seen)
    assert any(position.entry.endswith("stop") for position in seen)
    events = [event for position in seen for event in position.history[-3:]]
    assert {event.bluff for event in events if isinstance(event, Challenged)} == {True, False}
    assert {event.direction for event in events if isinstance(event, Passed)} == {1, -1}
    assert any(isinstance(event, Passed) and event.out for event in events)
    jumps = [event.card for event in events if isinstance(event, Played) and event.jumped]
    assert {"7", "+2", "2", "rev", "J"} <= {card.rank for card in jumps}
    assert any(isinstance(e, Drew) and e.why == "turn" and e.count > 5 for e in events)
