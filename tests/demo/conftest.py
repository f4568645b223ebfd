import sys

import pytest

from testbed.browser import BROWSERS, Demo, Tab, browser_path, open_browser

# The demo, in a Python that reports each attempt to reach another machine, and always
# deals the same cards.
WATCHED = """
import random, secrets, sys
random.SystemRandom = lambda: random.Random(1)
from bot.cli import main

def report(event, args):
    if event in ("socket.connect", "socket.getaddrinfo") and "127.0.0.1" not in repr(args[:2]):
        print("Network:", args, flush=True)

sys.addaudithook(report)
main()
"""


@pytest.fixture(scope="module")
def browser():
    if not browser_path():
        pytest.skip(f"needs one of these on PATH: {BROWSERS}")
    with open_browser() as browser:
        yield browser


@pytest.fixture
def new_tab(browser):
    """Opens tabs on one demo. In the end, nothing may have gone wrong or left this machine."""
    tabs, errors, requests = [], [], []

    def new_tab(width=360, locale="en-US"):
        tabs.append(Tab(browser, demo.url, width, height=640, locale=locale))
        tabs[-1].page.on("pageerror", lambda error: errors.append(error))
        tabs[-1].page.on("request", lambda request: requests.append(request.url))
        return tabs[-1]

    with Demo(sys.executable, "-c", WATCHED, "demo") as demo:
        yield new_tab
    for tab in tabs:
        print(*tab.messages.all_inner_texts(), sep="\n")
        tab.page.close()
    assert demo.process.returncode == 0 or sys.platform == "win32"
    assert demo.output.endswith("nothing is kept.\n"), demo.output
    assert not errors
    assert all("//127.0.0.1:" in url for url in requests)
