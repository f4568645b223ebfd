import pytest

from testbed.browser import BUTTON

WIDTH, HEIGHT = 390, 620


@pytest.mark.parametrize("game", ["Ocho", "Ochos Locos"])
def test_the_first_turn_of_four_seats_fits_one_phone_screen(new_tab, game):
    ana = new_tab(WIDTH)
    ana.tap(game)
    ana.tap("Start")
    ana.hand.get_by_text("Your turn").wait_for()
    ana.table.get_by_text("Ana to play").wait_for()
    ana.table.locator("img[width][alt^='Ana to play']").wait_for()

    picture = ana.table.locator(".gallery-item").bounding_box()
    card = ana.hand.locator(BUTTON).last.bounding_box()
    height = card["y"] + card["height"] - picture["y"]
    print(f"{game}: {height} px")
    assert ana.hand.inner_text().count("→") == 2
    assert picture["height"] > 170
    assert height <= HEIGHT
