"""A match's position as plain data, with seats counted from 1 as in a record."""

from cards.match import Match
from cards.round import legal_moves


def position(match: Match) -> dict[str, object]:
    round = match.round
    assert round is not None, "there is no position before the first deal"
    found: dict[str, object] = {
        "turn": _number(match.turn),
        "direction": round.direction,
        "top": round.top.code,
        "suit": round.suit,
        "pending": round.pending,
        "hands": [[card.code for card in hand] for hand in round.hands],
        "stock": len(round.stock),
        "legal": [] if match.over else [str(move) for move in legal_moves(round, round.turn)],
        "catchable": _number(round.catchable),
        "out": _number(round.out),
        "totals": list(match.totals),
        "winners": [seat + 1 for seat in match.winners],
    }
    if round.effects.jumps:
        others = () if match.over else (n for n in range(len(round.hands)) if n != round.turn)
        found["jumps"] = [f"{n + 1} {move}" for n in others for move in legal_moves(round, n)]
    if round.effects.goes_on:
        found["order"] = [seat + 1 for seat in round.order]
    return found


def _number(seat: int | None) -> int | None:
    return None if seat is None else seat + 1
