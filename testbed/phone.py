"""How much of a phone's screen a turn takes, from the top of the picture to the last button."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from testbed.browser import BUTTON, Tab

WIDTH = 390
MOST_HEIGHT = 600
"""A phone that is 720 px tall has so much between its header and its keyboard bar."""
MOST_CARDS = 10

_MEASURE = """([hand, picture, button]) => {
    const buttons = [...hand.querySelectorAll(button)];
    const counts = buttons.slice(3).map(each => Number(each.innerText.split("×")[1] ?? 1));
    const bottom = buttons.at(-1).getBoundingClientRect().bottom;
    return [bottom - picture.getBoundingClientRect().top, counts.reduce((a, b) => a + b, 0)];
}"""


class Turn(NamedTuple):
    height: float
    cards: int


def turns(tabs: Mapping[str, Tab], *, hints: bool = False) -> Iterator[Turn]:
    """Plays a match that has been dealt, and yields each turn with up to `MOST_CARDS` in hand.

    With `hints`, each turn that offers a hint is measured with the hint showing.
    """
    host = next(iter(tabs.values()))
    while not host.hand.get_by_role("button", name="Rematch").count():
        if host.hand.get_by_role("button", name="Next round").count():
            host.tap("Next round", host.hand)
        for name, tab in tabs.items():
            if _is_to_play(tab, name):
                if hints and tab.hand.get_by_role("button", name="Hint").count():
                    tab.tap("Hint", tab.hand)
                if (turn := _measured(tab)).cards <= MOST_CARDS:
                    yield turn
                tab.take_turn()
        host.page.wait_for_timeout(20)


def _measured(tab: Tab) -> Turn:
    table = tab.table.last
    parts = tab.hand.element_handle(), table.locator(".gallery-item").element_handle()
    height, cards = tab.page.evaluate(_MEASURE, [*parts, BUTTON])
    return Turn(height, cards)


def _is_to_play(tab: Tab, name: str) -> bool:
    picture = tab.table.last.locator(f"img[width][alt^='{name} to play']")
    return bool(tab.hand.get_by_text("Your turn").count() and picture.count())
