"""Plays `ochos demo` in a real browser, and takes the manual's screenshots.

python -m tools.screenshot [FOLDER]
"""

import re
import sys
import time
from collections.abc import Sequence
from io import BytesIO
from itertools import count
from pathlib import Path

from PIL import Image

from testbed.browser import BROWSERS, BUTTON, LIT, ROOT, Demo, Tab, browser_path, open_browser

HEADER = 56


def photograph(tab: Tab, game: str, file: Path) -> None:
    """A turn with a choice of cards."""
    tab.tap(game)
    tab.tap("Start")
    for turn in count():
        tab.hand.get_by_text(re.compile("Your turn|Next round|Rematch")).first.wait_for()
        choosing_suit = "Back" in tab.hand.inner_text()
        if turn >= 1 and tab.hand.locator(LIT).count() >= 2 and not choosing_suit:
            break
        if not tab.take_turn():
            tab.press(tab.hand.locator(BUTTON).first)
    time.sleep(3)  # The table is edited after the hand.
    save(tab, file)


def photograph_evening(tabs: Sequence[Tab], file: Path) -> None:
    """The second result of an evening, as someone who only watches sees it."""
    watcher, (host, *friends) = tabs[-1], tabs[:-1]
    host.type("/ocho pace:fast rules:party")
    for friend in friends:
        friend.tap("Join")
    for button in ("Start", "Rematch"):
        host.tap(button)
        while host.hand.get_by_role("button", name="Rematch").count():
            time.sleep(0.1)
        while not host.hand.get_by_role("button", name="Rematch").count():
            for tab in (host, *friends):
                tab.take_turn()
    time.sleep(3)
    save(watcher, file)


def save(tab: Tab, file: Path) -> None:
    """The window is made just tall enough for the table and what is below it."""
    hidden = HEADER - tab.table.last.evaluate("table => table.getBoundingClientRect().top")
    width, height = tab.page.evaluate("[innerWidth, innerHeight]")
    tab.page.set_viewport_size({"width": width, "height": height + round(hidden)})
    tab.page.mouse.move(0, 0)
    time.sleep(2)
    picture = Image.open(BytesIO(tab.page.screenshot())).convert("RGB")
    palette = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2)
    picture.quantize(palette=palette).save(file, optimize=True)  # The second pass dithers.
    print(f"{file}: {file.stat().st_size // 1000} kB")


def main(folder: Path = ROOT / "docs" / "pictures") -> None:
    if not browser_path():
        sys.exit(f"Screenshots need one of these on PATH: {', '.join(BROWSERS)}")
    folder.mkdir(parents=True, exist_ok=True)
    with open_browser() as browser:
        with Demo() as demo:
            photograph(Tab(browser, demo.url, 1280, 600, 1.25), "Ocho", folder / "demo.png")
        with Demo() as demo:
            phone = Tab(browser, demo.url, 360, 740, 1.5)
            photograph(phone, "Ochos Locos", folder / "demo-phone.png")
        with Demo() as demo:
            tabs = [Tab(browser, demo.url, 390, 500, 1.5) for _ in range(5)]
            photograph_evening(tabs, folder / "evening.png")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))
