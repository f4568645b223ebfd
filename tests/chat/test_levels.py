"""The level that a room asks for is the one that plays."""

from random import Random

from cards.events import Played
from cards.house import choose


async def test_hard_plays_its_own_choice_where_normal_would_play_another(hall):
    hands = ("B4 R1 R2 R3", "Bskip G3 B9 Y4")
    (ana,) = await hall.deal(*hands, top="B7", house=1, level="hard")
    await ana.tap("🔷 4")
    view = (await hall.room()).seat_view(1)
    expected = choose(view, "hard", Random(0)).card
    others = {choose(view, "normal", Random(seed)).card for seed in range(50)}
    assert expected not in others, "these cards no longer tell the levels apart: deal others"

    await hall.wait(1.1)
    plays = [event for event in (await hall.room()).history if isinstance(event, Played)]
    assert plays[1].card == expected
