"""What `hard` notices about the position that a plan leaves. Weights say what each is worth."""

from functools import cache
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


class SequelTraits(NamedTuple):
    """What may follow the next player's turn."""

    reply_followed: float
    """The chance that they play a card which the hand can follow."""
    needs_no_wild: float
    """The hand has the suit in force, and no wild to fall back on."""
    own_suits_lacked: float
    own_suits_unseen: float
    last_card_free: float
    """The chance that they hold one card and can play it."""
    later_threat: float
    """The other rivals who may hold the suit in force, by how near each is to going out."""
    second_near_out: float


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


TRAITS = HandTraits._fields + PileTraits._fields + SequelTraits._fields + SwapTraits._fields


class Judge:
    """Describes plans for one decision, and works out only once what they have in common."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._count = Count(view)
        self._holds_none = cache(self._count.holds_none)
        self._hands: dict[Cards, HandTraits] = {}
        self._spare = _points_to_spare(view)
        self._neighbour = next_seat(view.seat, view.table.direction, len(view.table.counts))

    def traits(self, plan: Plan) -> tuple[float, ...]:
        if plan.hand not in self._hands:
            self._hands[plan.hand] = self._hand(plan.hand)
        pile = self._pile(plan)
        sequel = self._sequel(plan, 1 - pile.rival_stuck)
        return self._hands[plan.hand] + pile + sequel + self.swap(plan)

    def swap(self, plan: Plan) -> SwapTraits:
        view, counts = self._view, self._view.table.counts
        moves_hands = view.table.rules.effects.moves_hands
        giver = swaps.giver(view, plan.moves[-1], view.seat)
        if giver != view.seat:
            known = tuple(self._count.rivals[giver].known)
            gain = swaps.gain(plan.hand, counts[giver], known)
            movers = tuple(card for card in plan.hand if moves_hands(card))
            risk = (bool(movers) + bool(fitting(movers, plan.hand, plan.top, plan.suit))) / 2
            return SwapTraits(swap_gain=gain, swap_undone=max(gain, 0) * risk)
        held = sum(moves_hands(card) for card in plan.hand)
        if min(counts[seat] for seat in self._count.rivals) < len(plan.hand):
            return SwapTraits(swaps_in_reserve=held)
        # A last card moves nothing.
        return SwapTraits(swaps_in_the_way=held if len(plan.hand) > 1 else 0)

    def _lacks(self, plan: Plan, rival: int, cards: CardSet, fed: int) -> float:
        """Returns the chance that a rival has none of `cards`, after any hands have moved."""
        giver = swaps.giver(self._view, plan.moves[-1], rival)
        if giver == self._view.seat:
            return not any(self._count.sets.copies[card] & cards for card in plan.hand)
        return self._holds_none(giver, cards, fed)

    def _held(self, plan: Plan, rival: int) -> int:
        """How many cards the plan leaves a rival, before any that it feeds them."""
        giver = swaps.giver(self._view, plan.moves[-1], rival)
        return len(plan.hand) if giver == self._view.seat else self._view.table.counts[giver]

    def _next(self, plan: Plan) -> tuple[int, int]:
        """Returns the rival who plays next, and how many cards the plan feeds them."""
        rival = self._neighbour if plan.turn == self._view.seat else plan.turn
        return rival, plan.fed if rival == self._neighbour else 0

    def _followed(self, hand: Cards) -> CardSet:
        """Returns the cards that a hand could follow without a wild."""
        followed = 0
        for card in hand:
            if not card.wild:
                followed |= self._count.sets.matching(card, card.suit)
        return followed

    def _hand(self, hand: Cards) -> HandTraits:
        suited = [card for card in hand if not card.wild]
        suits = [card.suit for card in suited]
        ranks = [card.rank for card in suited]
        actions = [card for card in suited if not card.plain]
        wilds = len(hand) - len(suited)
        wild_draws = sum(card.wild and card.draws > 0 for card in hand)
        linked = sum(suits.count(card.suit) > 1 or ranks.count(card.rank) > 1 for card in actions)
        turns = len(hand) - linked - wild_draws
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
            cover=self._count.share(self._followed(hand)),
            bridges=len(set(suited)) - len(set(ranks)),
            one_turn_left=turns <= 1,
            two_turns_left=turns <= 2,
            sure_finish=wilds > 0 and len(suited) - linked <= wild_draws,
            points=0 if self._spare is None else points / 50,
            fatal=self._spare is not None and points > self._spare,
        )

    def _pile(self, plan: Plan) -> PileTraits:
        view, count, sets = self._view, self._count, self._count.sets
        suit, (rival, fed) = plan.suit, self._next(plan)
        draws = plan.moves[0] == DRAW

        followers = [card for card in plan.hand if card.suit == suit and not card.wild]
        lacks_suit = self._lacks(plan, rival, sets.suit[suit], fed)
        stays = self._lacks(plan, rival, sets.rank[plan.top.rank] & ~sets.suit[suit], fed)
        stuck = lacks_suit * stays
        near_out = 1 / (self._held(plan, rival) + fed)
        return PileTraits(
            keeps=plan.moves[0] == KEEP,
            draws_freely=draws and not view.table.pending,
            accepts_stack=draws and view.table.pending > 0,
            stranded=plan.turn == view.seat,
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
            hits_near_out=(plan.fed > 0) / view.table.counts[self._neighbour],
        )

    def _sequel(self, plan: Plan, free: float) -> SequelTraits:
        """`free` is the chance that the next player can follow."""
        view, count, sets = self._view, self._count, self._count.sets
        rival, fed = self._next(plan)
        suits = [sets.suit[card.suit] for card in plan.hand if not card.wild]
        turned = plan.moves[0].card is not None and plan.top.reverses
        second = next_seat(
            rival, view.table.direction * (-1 if turned else 1), len(view.table.counts)
        )
        replies = sets.matching(plan.top, plan.suit)
        return SequelTraits(
            reply_followed=free * count.share(self._followed(plan.hand), among=replies),
            needs_no_wild=len(suits) == len(plan.hand) and sets.suit[plan.suit] in suits,
            own_suits_lacked=sum(self._lacks(plan, rival, suit, fed) for suit in suits)
            / len(plan.hand),
            own_suits_unseen=4 * sum(map(count.share, suits)) / len(plan.hand),
            last_card_free=free * (self._held(plan, rival) + fed == 1),
            later_threat=sum(self._threat(plan, seat) for seat in count.rivals if seat != rival),
            second_near_out=0 if second == view.seat else 1 / self._held(plan, second),
        )

    def _threat(self, plan: Plan, rival: int) -> float:
        held = self._held(plan, rival) + (plan.fed if rival == self._neighbour else 0)
        return (1 - self._lacks(plan, rival, self._count.sets.suit[plan.suit], 0)) / (held * held)


def _points_to_spare(view: SeatView) -> int | None:
    """Returns the leftovers that a seat can afford, or None if only going out counts."""
    table = view.table
    length, mine = table.length, table.totals[view.seat]
    if length.kind == "rounds" and length.target == 1:
        return None
    others = [total for seat, total in enumerate(table.totals) if seat != view.seat]
    if length.kind == "race":
        return length.target - 1 - (max(others) if table.game.winner_collects else mine)
    if length.kind == "rounds" and table.round_number == length.target:
        return mine - max(others) if table.game.winner_collects else min(others) - mine
    return sum(card.points for card in view.hand)
