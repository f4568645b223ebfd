from itertools import islice
from statistics import median

import pytest
from playwright.sync_api import expect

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


def test_a_lobby_fits_one_phone_screen_with_friends_teams_and_last_time(new_tab):
    ana, *friends = (new_tab(WIDTH) for _ in range(4))
    ana.type("/ocho rules:stacking match:3")
    ana.tap("Start")
    ana.type("/cards-admin end")
    ana.type("/ocho rules:teams")
    for friend in friends:
        friend.tap("Join")
    expect(ana.table.last).to_contain_text("Di")
    expect(ana.table.last).to_contain_text("Last time")
    expect(ana.table.last.locator("img[width]")).to_be_visible()
    picture, picker = (
        ana.table.last.locator(each).last.bounding_box()
        for each in (".gallery-item", ".select-trigger")
    )
    assert 400 < picker["y"] + picker["height"] - picture["y"] <= MOST_HEIGHT
