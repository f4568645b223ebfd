"""What `hard` notices about the position that a plan leaves. Weights say what each is worth."""

from typing import NamedTuple

from cards.card import Cards
from cards.house import swaps
from cards.house.counting import CardSet, Count
from cards.house.plans import Plan
from cards.moves import DRAW, KEEP
from cards.round import fitting
from cards.turns import next_seat
from cards.view import SeatView


class HandTraits(NamedTuple):
    cards: float
    wilds: float
    any_wild: float
    wild_draws: float
    draw_cards: float
    skips: float
    reverses: float
    linked: float
    """Action cards that another card in the hand could follow."""
    suits: float
    longest_suit: float
    cover: float
    """The share of unseen cards that the hand could follow without a wild."""
    bridges: float
    """Cards that share their rank with one of another suit."""
    one_turn_left: float
    two_turns_left: float
    sure_finish: float
    """Wilds alone could carry the hand out, whatever is on the pile."""
    points: float
    fatal: float
    """Being left with this hand would lose the match."""


class PileTraits(NamedTuple):
    keeps: float
    draws_freely: float
    accepts_stack: float
    stranded: float
    """A run ends with nothing to play."""
    fed: float
    follows: float
    suit_share: float
    action_follows: float
    holds_rank: float
    suit_unseen: float
    rival_stuck: float
    stuck_and_follows: float
    rival_lacks_suit: float
    rival_can_switch: float
    rival_chose_suit: float
    rival_left_suit: float
    rival_near_out: float
    near_out_and_free: float
    hits_near_out: float


class SwapTraits(NamedTuple):
    """All are 0 without `seven-zero`."""

    swap_gain: float = 0
    """How much sooner the hand taken is shed than the hand given."""
    swap_undone: float = 0
    """That gain again, if the hand given holds a card that could win it back; half, if not yet."""
    swaps_in_reserve: float = 0
    """Cards held that move hands, while a rival has fewer cards."""
    swaps_in_the_way: float = 0
    """Cards held that move hands, while no rival has."""


TRAITS = HandTraits._fields + PileTraits._fields + SwapTraits._fields


class Judge:
    """Describes plans for one decision, and works out only once what they have in common."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._count = Count(view)
        self._hands: dict[Cards, HandTraits] = {}
        self._spare = _points_to_spare(view)

    def traits(self, plan: Plan) -> tuple[float, ...]:
        if plan.hand not in self._hands:
            self._hands[plan.hand] = self._hand(plan.hand)
        return self._hands[plan.hand] + self._pile(plan) + self.swap(plan)

    def swap(self, plan: Plan) -> SwapTraits:
        view, counts = self._view, self._view.table.counts
        moves_hands = view.table.rules.effects.moves_hands
        giver = swaps.giver(view, plan.moves[-1], view.seat)
        if not view.table.allied(giver, view.seat):
            known = tuple(self._count.rivals[giver].known)
            gain = swaps.gain(plan.hand, counts[giver], known)
            movers = tuple(card for card in plan.hand if moves_hands(card))
            risk = (bool(movers) + bool(fitting(movers, plan.hand, plan.top, plan.suit))) / 2
            return SwapTraits(swap_gain=gain, swap_undone=max(gain, 0) * risk)
        held = sum(moves_hands(card) for card in plan.hand)
        if min(counts[seat] for seat in view.rivals) < len(plan.hand):
            return SwapTraits(swaps_in_reserve=held)
        # A last card moves nothing.
        return SwapTraits(swaps_in_the_way=held if len(plan.hand) > 1 else 0)

    def _lacks(self, plan: Plan, rival: int, cards: CardSet, fed: int) -> float:
        """Returns the chance that a rival has none of `cards`, after any hands have moved."""
        giver = swaps.giver(self._view, plan.moves[-1], rival)
        if giver == self._view.seat:
            return not any(self._count.sets.copies[card] & cards for card in plan.hand)
        return self._count.holds_none(giver, cards, fed)

    def _hand(self, hand: Cards) -> HandTraits:
        sets = self._count.sets
        suited = [card for card in hand if not card.wild]
        suits = [card.suit for card in suited]
        ranks = [card.rank for card in suited]
        actions = [card for card in suited if not card.plain]
        wilds = len(hand) - len(suited)
        wild_draws = sum(card.wild and card.draws > 0 for card in hand)
        linked = sum(suits.count(card.suit) > 1 or ranks.count(card.rank) > 1 for card in actions)
        turns = len(hand) - linked - wild_draws
        followed = 0
        for card in suited:
            followed |= sets.matching(card, card.suit)
        points = sum(card.points for card in hand)
        return HandTraits(
            cards=len(hand),
            wilds=wilds,
            any_wild=wilds > 0,
            wild_draws=wild_draws,
            draw_cards=sum(card.draws > 0 for card in actions),
            skips=sum(card.skips for card in actions),
            reverses=sum(card.reverses for card in actions),
            linked=linked,
            suits=len(set(suits)),
            longest_suit=max(map(suits.count, set(suits))) / len(suits) if suits else 1,
            cover=self._count.share(followed),
            bridges=len(set(suited)) - len(set(ranks)),
            one_turn_left=turns <= 1,
            two_turns_left=turns <= 2,
            sure_finish=wilds > 0 and len(suited) - linked <= wild_draws,
            points=0 if self._spare is None else points / 50,
            fatal=self._spare is not None and points > self._spare,
        )

    def _pile(self, plan: Plan) -> PileTraits:
        view, count, sets = self._view, self._count, self._count.sets
        counts, suit = view.table.counts, plan.suit
        neighbour = next_seat(view.seat, view.table.direction, counts)
        stranded = plan.turn == view.seat
        rival = neighbour if stranded else plan.turn
        while view.table.allied(rival, view.seat):
            rival = next_seat(rival, view.table.direction, counts)
        fed = plan.fed if rival == neighbour else 0
        draws = plan.moves[0] == DRAW

        followers = [card for card in plan.hand if card.suit == suit and not card.wild]
        lacks_suit = self._lacks(plan, rival, sets.suit[suit], fed)
        stays = self._lacks(plan, rival, sets.rank[plan.top.rank] & ~sets.suit[suit], fed)
        stuck = lacks_suit * stays
        giver = swaps.giver(view, plan.moves[-1], rival)
        near_out = 1 / ((len(plan.hand) if giver == view.seat else counts[giver]) + fed)
        return PileTraits(
            keeps=plan.moves[0] == KEEP,
            draws_freely=draws and not view.table.pending,
            accepts_stack=draws and view.table.pending > 0,
            stranded=stranded,
            fed=plan.fed / 2,
            follows=bool(followers),
            suit_share=len(followers) / len(plan.hand),
            action_follows=not all(card.plain for card in followers),
            holds_rank=any(card.rank == plan.top.rank and not card.wild for card in plan.hand),
            suit_unseen=4 * count.share(sets.suit[suit]),
            rival_stuck=stuck,
            stuck_and_follows=stuck * bool(followers),
            rival_lacks_suit=lacks_suit,
            rival_can_switch=1 - stays,
            rival_chose_suit=count.rivals[rival].chose == suit,
            rival_left_suit=count.rivals[rival].left == suit,
            rival_near_out=near_out,
            near_out_and_free=near_out * (1 - stuck),
            hits_near_out=(plan.fed > 0) / counts[neighbour],
        )


def _points_to_spare(view: SeatView) -> int | None:
    """Returns the leftovers that a seat can afford, or None if only going out counts."""
    table = view.table
    length, mine = table.length, table.totals[view.seat]
    if table.single_round or table.rules.effects.goes_on:
        return None
    others = [total for seat, total in enumerate(table.totals) if not table.allied(seat, view.seat)]
    if length.kind == "race":
        return length.target - 1 - (max(others) if table.game.winner_collects else mine)
    if length.kind == "rounds" and table.round_number == length.target:
        return mine - max(others) if table.game.winner_collects else min(others) - mine
    return sum(card.points for card in view.hand)
