from itertools import islice
from statistics import median

import pytest

from testbed.phone import MOST_HEIGHT, WIDTH, turns


@pytest.mark.parametrize("game", ["ocho", "locos"])
def test_the_usual_turn_of_four_seats_fits_one_phone_screen(new_tab, game):
    """The deals are random, so the share that fits is left to `benchmarks.phone`."""
    ana = new_tab(WIDTH)
    ana.type(f"/{game} pace:fast match:1")
    ana.tap("Start")
    heights = [turn.height for turn in islice(turns({"Ana": ana}), 7)]
    assert ana.table.locator(".gallery-item").bounding_box()["height"] > 170
    assert 400 < median(heights) <= MOST_HEIGHT
