"""`ochos demo` in a process of its own, and its players in a real browser."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from playwright.sync_api import Browser, Locator, sync_playwright

ROOT = Path(__file__).parents[1]
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The first has no window or toolbar to draw, and so is the quickest."""
PATIENCE = 60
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
        self.wait_for_answer()

    def wait_for_answer(self) -> None:
        """Waits until the last tap is answered and the answer drawn."""
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def type(self, command: str) -> None:
        """Enters a whole command, with any options, or a line of chat."""
        self.page.locator("#channel-composer-input").fill(command)
        self.wait_for_answer()
        self.page.keyboard.press("Enter")
        self.wait_for_answer()

    def tap(self, label: str, on: Locator | None = None) -> None:
        self.press((on or self.messages).get_by_role("button", name=label, exact=True).last)

    def press(self, button: Locator) -> None:
        button.click()
        self.wait_for_answer()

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
