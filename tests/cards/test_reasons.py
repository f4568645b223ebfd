"""Each reason is worked out again by playing its moves on, with none of the coach's own code."""

from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from cards.coach import Motive, advise
from cards.coach.accuracy import WORTH_TELLING, cost
from cards.coach.advice import judge, resisted
from cards.events import Drew, Played
from cards.games import GAMES
from cards.moves import CHALLENGE, DRAW
from cards.round import AnswerOrDraw
from cards.rules.presets import PRESETS, preset
from tests.cards.matches import Table, played, rearranged, turns

TABLES = [
    Table(preset(name, game), seats)
    for name in PRESETS
    for game in GAMES.values()
    for seats in (2, 4)
]
TURNS = 400
RIVAL = "Y1 Y2 Y3 Y4 Y5 Y7"


class After(NamedTuple):
    """Where a run leads if nobody answers it. Cards that the player draws are left out."""

    run: tuple
    hand: list
    suit: str
    top: object
    turn: int
    fed: Counter

    def count(self, kind):
        return sum(bool(kind(card)) for card in self.hand)

    @property
    def suited(self):
        return [card for card in self.hand if not card.wild]


def after(position, run):
    match, view, fed = position.match, position.view(), Counter()
    for move in run:
        assert match.turn == view.seat
        match, events = match.moved(view.seat, move, tuple)
        if move.card and match.turn is not None and isinstance(match.round.wait, AnswerOrDraw):
            match, drawn = match.moved(match.turn, DRAW, tuple)
            events += drawn
        fed += Counter({each.seat: each.count for each in events if isinstance(each, Drew)})
    hand = match.round.hands[view.seat] if run[-1].card else view.hand
    return After(run, list(hand), match.round.suit, match.round.discards[-1], match.turn, fed)


def is_action(card):
    return not card.wild and (card.skips or card.reverses or card.draws)


def links(side):
    ranks = {card.rank for card in side.suited}
    return sum(len({c.suit for c in side.suited if c.rank == rank}) - 1 for rank in ranks)


def latest(view, seat):
    """Returns a seat's latest play or draw, and the card that was on the pile before it."""
    pile = found = None
    for event in view.table.history:
        if isinstance(event, (Played, Drew)) and event.seat == seat:
            found = event, pile
        pile = event if isinstance(event, Played) else pile
    return found


def compares_truly(position, reason, this, that):
    view, (why, seat, suit, number) = position.view(), reason
    hands = position.match.round.hands

    def more(measure):
        return measure(this) - measure(that)

    def followers(side):
        return sum(card.suit == side.suit for card in side.suited)

    match why:
        case Motive.KEEPS_WILD:
            return more(lambda side: side.count(lambda card: card.wild)) > 0
        case Motive.KEEPS_STRONGER_WILD:
            return more(lambda side: side.count(lambda card: card.wild and card.draws)) > 0
        case Motive.KEEPS_ACTION:
            return more(lambda side: side.count(is_action)) > 0
        case Motive.SHEDS_MORE:
            return -more(lambda side: len(side.hand)) == number > 0
        case Motive.SHEDS_POINTS:
            return -more(lambda side: sum(card.points for card in side.hand)) == number > 0
        case Motive.PASSES_STACK:
            return not this.fed[view.seat] and that.fed[view.seat] > 1
        case Motive.FEWER_SUITS:
            return more(lambda side: len({card.suit for card in side.suited})) < 0
        case Motive.LINKS_RANKS:
            return more(links) > 0
        case Motive.CAN_FOLLOW:
            return this.suit == suit and followers(this) == number > followers(that)
        case Motive.HOLDS_RANK:
            return more(lambda side: any(c.rank == side.top.rank for c in side.suited)) > 0
        case Motive.FEWER_FIT:
            round = position.match.round
            hidden = [c for n, hand in enumerate(hands) if n != view.seat for c in hand]
            suited = [card for card in (*hidden, *round.stock) if not card.wild]
            fit = more(lambda s: sum(c.suit == s.suit or c.rank == s.top.rank for c in suited))
            return -fit == number > 0
        case Motive.FEEDS:
            return this.fed[seat] == number > that.fed[seat]
        case Motive.HOLDS_UP:
            # Whoever draws a card that fits may play it, so their turn is not yet over.
            passed = that.turn == seat or that.run == (DRAW,)
            return passed and this.turn != seat and len(hands[seat]) < max(map(len, hands))
        case Motive.DREW_ON:
            draw, pile = latest(view, seat)
            return draw.why == "turn" and (pile.named or pile.card.suit) == suit == this.suit
        case Motive.LEAVES_THEIR_SUIT:
            plays = [e for e in view.table.history if isinstance(e, Played) and e.seat == seat]
            return plays[-1].named == suit == that.suit != this.suit
        case Motive.TAKES_HAND:
            return this.hand == list(hands[seat]) != that.hand and len(this.hand) == number
        case Motive.KEEPS_HAND:
            kept = Counter(this.hand) <= Counter(view.hand)
            return kept and that.hand == list(hands[seat]) and len(that.hand) == number
    return False


def is_true(position, advice):
    view, this = position.view(), after(position, advice.run)
    if advice.than and advice.reason.why is not Motive.ON_BALANCE:
        return compares_truly(position, advice.reason, this, after(position, advice.than))
    others = set(view.legal) - {advice.move}
    match advice.reason.why:
        case Motive.ONLY_MOVE:
            return not others
        case Motive.GOES_OUT:
            return not this.hand and len(view.hand) == 1
        case Motive.RUNS_OUT:
            return not this.hand and len(view.hand) > 1
        case Motive.AVOIDS_BLUFF:
            fits = any(card.suit == view.table.suit for card in view.hand)
            return fits and all(move.card.last_resort for move in others)
        case Motive.LIKELY_BLUFF | Motive.UNLIKELY_BLUFF:
            plays = [event for event in view.table.history if isinstance(event, Played)]
            return CHALLENGE in view.legal and plays[-1].seat == advice.reason.seat
    return advice.reason.why in (Motive.EVEN, Motive.ON_BALANCE) and bool(others)


@cache
def advised(table):
    """Returns hints and lessons, each beside a deal that shares only what its player can see."""
    found = []
    for seed, position in enumerate(turns(table)[:TURNS]):
        view, chance = position.view(), Random(seed)
        if len(position.match.round.stock) < 30:  # A short draw pile may not pay a whole penalty.
            continue
        verdict = judge(view, chance.choice(view.legal))
        hint = advise(view)
        praise = judge(view, hint.move) and resisted(view, hint.move)
        told = [
            v.advice for v in (verdict, praise) if v and cost(view, v.round_gap) >= WORTH_TELLING
        ]
        for advice in (hint, *told):
            found.append((rearranged(position, view.seat, chance), advice))
    return found


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_reason_is_true_of_the_moves_that_it_names(table):
    for position, advice in advised(table):
        assert is_true(position, advice), (position.view().hand, advice)


def test_thousands_of_turns_are_checked_and_few_lack_a_plain_reason():
    given = Counter(advice.reason.why for table in TABLES for _, advice in advised(table))
    assert given.total() > 2000 and set(Motive) - set(given) <= {
        Motive.GOES_OUT,
        Motive.KEEPS_STRONGER_WILD,
    }
    assert given[Motive.ON_BALANCE] < 0.15 * (given.total() - given[Motive.ONLY_MOVE])


@pytest.mark.parametrize(
    ("hand", "why"), [("R1", Motive.GOES_OUT), ("W W+4 G2 G4", Motive.KEEPS_STRONGER_WILD)]
)
def test_the_rarest_reasons_are_true_too(hand, why):
    position = played("ocho", hand, RIVAL, top="R5", rules="free-draw", stock="B1 B2 B3 B4")
    advice = advise(position.view())
    assert advice.reason.why is why and is_true(position, advice)


def test_a_reason_about_a_run_comes_with_the_run():
    hand = "R5 R9 Y4 Yrev G5 G9 Gskip Gskip B3"
    position = played("ocho", hand, "Y1 Y2", top="G8", match="rounds 3")
    run, reason, than = advise(position.view())
    assert [move.card.code for move in run + than] == ["Gskip", "Gskip", "G9", "G9"]
    assert (len(run), reason.why, reason.number) == (3, Motive.SHEDS_POINTS, 40)


def test_points_are_compared_with_a_card_that_is_named():
    position = played("locos", "3D 5D 10D KD 4C", "2H 3H 4H", top="6D", match="rounds 3")
    advice = advise(position.view())
    (other,) = advice.than
    assert advice.reason.why is Motive.SHEDS_POINTS
    assert advice.reason.number == advice.move.card.points - other.card.points


@pytest.mark.parametrize("rivals", [1, 3])
def test_one_action_card_is_never_played_to_keep_another(rivals):
    hands = ("Rskip Rrev G2 G4", *["B1 B2 B3", "Y1 Y2", "G7 G8 G9 Y9"][:rivals])
    assert advise(played("ocho", *hands, top="R5").view()).reason.why is not Motive.KEEPS_ACTION
