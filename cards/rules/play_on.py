"""The round goes on until only one side holds cards, and is scored by places."""

from cards.round import Round
from cards.rules.rule import HouseRule
from cards.scoring import places

FOR_EACH_BEHIND = 50
FOR_EACH_AHEAD = 20


def _goes_on(round: Round, leaving: int) -> bool:
    holders = (seat for seat, hand in enumerate(round.hands) if hand and seat != leaving)
    return len(set(map(round.effects.side, holders))) > 1


def _by_places(round: Round) -> tuple[int, ...]:
    finished = places(round)
    if round.game.winner_collects:
        return tuple(FOR_EACH_BEHIND * (max(finished) - place) for place in finished)
    return tuple(FOR_EACH_AHEAD * (place - 1) for place in finished)


PLAY_ON = HouseRule(
    "play-on", lambda effects, _: effects._replace(goes_on=_goes_on, score=_by_places)
)
