"""Plays `ochos demo` in a real browser, and takes the README's screenshots.

python -m benchmarks.screenshot [FOLDER]
"""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import Self

from PIL import Image
from playwright.sync_api import Browser, Locator, sync_playwright

ROOT = Path(__file__).parents[1]
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
PATIENCE = 60
HEADER = 56
BUTTON = "button.component-button"
LIT = f"{BUTTON}.button-style-1"


class Demo:
    """The real program in a process of its own, once it has printed its address."""

    def __init__(self, *command: str, folder: Path = ROOT, env: Mapping[str, str] | None = None):
        self.process = subprocess.Popen(
            command or (sys.executable, "-m", "bot", "demo"),
            cwd=folder,
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.output = ""

    def __enter__(self) -> Self:
        for line in self.process.stdout or ():
            self.output += line
            if address := re.search(r"http://127\.0\.0\.1:\S+", line):
                self.url = address[0]
                return self
        raise RuntimeError(f"The demo did not start:\n{self.output}")

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.wait()

    def wait(self) -> int:
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            if (rest := self.process.stdout) and not rest.closed:
                with rest:
                    self.output += rest.read()


class Tab:
    """One player's page."""

    def __init__(
        self,
        browser: Browser,
        url: str,
        width: int = 900,
        height: int = 900,
        scale: float = 1,
        locale: str = "en-US",
    ) -> None:
        self.page = browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=scale, locale=locale
        )
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.goto(url)
        self.messages = self.page.locator(".channel-message")
        note = self.page.locator(".message-ephemeral-note")
        self.private = self.messages.filter(has=note)
        self.hand = self.private.filter(has=self.page.locator(BUTTON)).last
        self.table = self.messages.filter(has_not=note).filter(
            has=self.page.locator(".gallery-item")
        )
        self.settle()

    def settle(self) -> None:
        """Waits until the last tap is answered and the answer drawn."""
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def type(self, command: str) -> None:
        """Enters a whole command, with any options, or a line of chat."""
        self.page.locator("#channel-composer-input").fill(command)
        self.settle()
        self.page.keyboard.press("Enter")
        self.settle()

    def tap(self, label: str, on: Locator | None = None) -> None:
        self.press((on or self.messages).get_by_role("button", name=label, exact=True).last)

    def press(self, button: Locator) -> None:
        button.click()
        self.settle()

    def take_turn(self) -> bool:
        """Taps the last lit button in the hand. False if there is none."""
        lit = self.hand.filter(has_text="Your turn").locator(LIT)
        if not lit.count():
            return False
        self.press(lit.last)
        return True


def browser_path() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


@contextmanager
def open_browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=browser_path())


def photograph(tab: Tab, game: str, file: Path) -> None:
    """A turn with a choice of cards, in a window just tall enough for the table and the hand."""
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


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))
