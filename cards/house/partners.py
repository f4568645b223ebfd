"""Playing for a partner, whose cards a house player sees as any partner does."""

from cards.card import Cards
from cards.house import bluffs, swaps
from cards.house.plans import Plan, plans
from cards.moves import Move
from cards.round import fitting, followers
from cards.turns import next_seat
from cards.view import SeatView

MAX_PLANS = 60


def winning_turn(view: SeatView) -> Move | None:
    """Returns a move that gives a partner the turn to go out on, unless this seat can go out."""
    options = plans(bluffs.honest(view), MAX_PLANS)
    if not all(plan.hand for plan in options):
        return None
    good = [plan for plan in options if _goes_out(view, plan)]
    # A draw card may be stacked or challenged, so it is the less sure.
    return min(good, key=lambda plan: plan.fed).moves[0] if good else None


def helping(view: SeatView, plan: Plan) -> float:
    """Is above 0 if a plan suits a partner, and below 0 if it hits one or leaves one stuck."""
    table, hands = view.table, dict(view.partners)
    card = plan.moves[-1].card
    struck = next_seat(view.seat, table.direction, table.counts)
    if card and (card.skips or card.draws) and struck in hands:
        return -1 - plan.fed
    if not (held := hands.get(plan.turn)):
        return 0
    return (1 if _fitting(plan, held) else -1) / len(held)


def _fitting(plan: Plan, held: Cards) -> Cards:
    return tuple(fitting(held, held, plan.top, plan.suit))


def _goes_out(view: SeatView, plan: Plan) -> bool:
    held = dict(view.partners).get(plan.turn, ())
    if swaps.giver(view, plan.moves[-1], plan.turn) != plan.turn:
        return False
    effects = view.table.rules.effects
    return any(
        len(held) in (1, len(followers(effects, card, held))) for card in _fitting(plan, held)
    )
