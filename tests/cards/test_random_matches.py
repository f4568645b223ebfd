"""What must hold throughout random matches of both games, at every table."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from cards.events import Drew, Played, Reshuffled
from cards.games import LOCOS
from cards.moves import CALL, CATCH, DRAW, KEEP, Foul, IllegalMove, Move
from cards.record.reading import RecordReader
from cards.record.writing import write_record
from cards.round import legal_moves
from cards.rules.free_draw import FREE_DRAW
from tests.cards.matches import TABLES, positions, random_matches, rearranged, turns

at_every_table = pytest.mark.parametrize("table", TABLES, ids=str)


def accepted(match, seat, move):
    try:
        match.moved(seat, move, tuple)
    except IllegalMove:
        return False
    return True


def by_the_book(round):
    """The legal moves, worked out from the rules' wording and the cards' names alone."""
    hand, top = round.hands[round.turn], round.top

    def wild(card):
        return card.rank in ("W", "W+4") or (round.rules.game is LOCOS and card.rank == "8")

    def fits(card):
        if round.pending:
            return card.rank in (top.rank, "W+4")
        if card.rank == "W+4":
            return round.suit not in [held.suit for held in hand]
        return wild(card) or card.suit == round.suit or card.rank == top.rank

    moves = {
        Move("play", card, suit)
        for card in filter(fits, hand[-1:] if round.drawn else hand)
        for suit in (round.rules.game.suits if wild(card) and len(hand) > 1 else [None])
    }
    freely = FREE_DRAW.name in round.rules.house_rules and len(round.stock + round.discards) > 1
    if round.drawn:
        return moves | {KEEP}
    return moves | {DRAW} if round.pending or freely or not moves else moves


@at_every_table
def test_no_card_is_ever_made_or_lost(table):
    deck = Counter(table.rules.game.deck)
    for position in positions(table):
        round = position.match.round
        assert Counter(sum(round.hands, round.stock + round.discards)) == deck


@at_every_table
def test_the_listed_moves_are_those_that_the_rules_allow(table):
    for position in turns(table):
        listed = legal_moves(position.match.round, position.match.round.turn)
        assert Counter(listed) == Counter(by_the_book(position.match.round))


@at_every_table
def test_every_listed_move_is_accepted_and_no_other(table):
    game, chance = table.rules.game, Random(1)
    for match, *_ in turns(table, every=7):
        listed = legal_moves(match.round, match.round.turn)
        cards = [*match.round.hands[match.turn], chance.choice(game.deck)]
        tried = [Move("play", card, suit) for card in cards for suit in (None, *game.suits, "X")]
        for move in (*tried, DRAW, KEEP):
            assert accepted(match, match.turn, move) == (move in listed)
        for seat in set(range(table.seats)) - {match.turn}:
            assert not any(accepted(match, seat, move) for move in listed)


@at_every_table
def test_anyone_with_few_cards_may_call_and_anyone_else_may_catch_a_lapse(table):
    for match, *_ in turns(table, every=3):
        for seat, hand in enumerate(match.round.hands):
            assert accepted(match, seat, CALL) == (len(hand) <= 2)
            assert accepted(match, seat, CATCH) == (match.round.catchable not in (None, seat))


@at_every_table
def test_a_record_replays_through_the_same_positions(table):
    for match in random_matches(table):
        names = tuple("ABCDEF"[: table.seats])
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
    seen = [position for table in TABLES for position in positions(table)]
    assert any(position.match.round.pending >= 6 for position in seen)
    assert any(Reshuffled() in position.history[-2:] for position in seen)
    assert any(position.entry.endswith("catch") for position in seen)
    assert any(position.entry.endswith("keep") for position in seen)
