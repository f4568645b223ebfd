import os
import signal
import subprocess
import sys
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from testbed.browser import ROOT, Demo

OCHOS = (sys.executable, "-m", "bot")


@pytest.fixture
def place(tmp_path):
    """An empty folder to run in, which is also where temporary files and the user's data go."""
    unset = ("DISCORD_TOKEN", "DATABASE_URL")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env |= dict.fromkeys(("TMPDIR", "HOME", "XDG_DATA_HOME"), str(tmp_path))
    return {"folder": tmp_path, "env": env | {"PYTHONPATH": str(ROOT)}}


def serves_the_page(demo):
    with build_opener(ProxyHandler({})).open(demo.url) as page:
        return b"channel-composer" in page.read()


def test_run_without_a_token_says_how_to_get_one_and_starts_the_demo(place):
    with Demo(*OCHOS, "run", "--or-demo", **place) as demo:
        assert "discord.com/developers/applications" in demo.output
        assert serves_the_page(demo)


@pytest.mark.skipif(sys.platform == "win32", reason="sends Unix signals")
def test_two_demos_ignore_the_settings_stop_cleanly_and_leave_nothing(place, tmp_path):
    place["env"] |= {"DISCORD_TOKEN": "not a token", "DATABASE_URL": "sqlite:///real.db"}
    with Demo(*OCHOS, "demo", **place) as one, Demo(*OCHOS, "demo", **place) as other:
        assert len(list(tmp_path.glob("*/ochos.db"))) == 2
        for demo, stop in ((one, signal.SIGINT), (other, signal.SIGTERM)):
            assert serves_the_page(demo)
            demo.process.send_signal(stop)
            assert demo.wait() == 0
            assert len(demo.output.splitlines()) == 4, demo.output
    assert not list(tmp_path.iterdir())


def test_a_busy_port_gets_one_line(place):
    with Demo(*OCHOS, "demo", **place) as first:
        port = urlsplit(first.url).port
        command = (*OCHOS, "demo", "--port", str(port))
        second = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (second.returncode, second.stdout) == (1, "")
    assert second.stderr.startswith(f"Port {port} is in use")
    assert len(second.stderr.splitlines()) == 1
