"""`ochos service`, against stand-ins for systemctl and loginctl, and the real systemd-analyze."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.settings import SETTINGS, Settings
from bot.store.sqlite_file import claim

pytestmark = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")

STAND_IN = """#!/bin/sh
cd "$(dirname "$0")"
case "$*" in
*enable-linger*) test ! -e denied && touch lingering ;;
*disable-linger*) rm lingering ;;
*Linger*) test -e lingering && echo Linger=yes ;;
*" enable "*) touch enabled ;;
*restart*) test -e crashes || echo started >> active ;;
*"disable --now"*) rm -f enabled active ;;
*is-active*) test -e active ;;
*) test ! -e no-bus ;;
esac
"""


class Machine:
    def __init__(self, root):
        self.system, self.home = root / "system", root / "my 100% $bot's"
        self.unit = root / "config" / "systemd" / "user" / "ochos.service"

    @property
    def state(self):
        return {file.name for file in self.system.iterdir()} - {"systemctl", "loginctl"}

    def service(self, *flags):
        return CliRunner().invoke(app, ["service", *flags])


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path)
    for folder in (machine.system, machine.home):
        folder.mkdir()
    for name in ("systemctl", "loginctl"):
        (machine.system / name).write_text(STAND_IN)
        (machine.system / name).chmod(0o755)
    (machine.home / ".env").write_text("DISCORD_TOKEN=the.bots.secret\n")
    for name in SETTINGS:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", f"{machine.system}:{os.environ['PATH']}")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "my data"))
    monkeypatch.setattr("bot.cli.service.TO_FAIL", 0)
    monkeypatch.chdir(machine.home)
    return machine


def test_its_unit_is_sound_and_runs_this_install_here(machine, tmp_path):
    assert machine.service().exit_code == 0
    assert machine.state == {"enabled", "active", "lingering"}
    verify = ["systemd-analyze", "--user", "verify", machine.unit]
    environment = os.environ | {"XDG_RUNTIME_DIR": str(tmp_path)}
    verdict = subprocess.run(verify, capture_output=True, text=True, env=environment)
    assert (verdict.returncode, "ochos.service" in verdict.stderr) == (0, False)

    text = machine.unit.read_text().replace("%%", "%")
    unit = dict(line.split("=", 1) for line in text.splitlines() if "=" in line)
    assert machine.home.samefile(unit["WorkingDirectory"]) and "secret" not in text
    assert shlex.split(unit["Environment"]) == [f"XDG_DATA_HOME={tmp_path / 'my data'}"]
    helped = subprocess.run([*shlex.split(unit["ExecStart"]), "--help"], capture_output=True)
    assert b"ochos run" in helped.stdout and sys.executable in unit["ExecStart"]


@pytest.mark.parametrize("lingered", [set(), {"lingering"}])
def test_a_second_time_restarts_it_and_removing_it_undoes_all(machine, lingered):
    for name in lingered:
        (machine.system / name).touch()
    assert [machine.service().exit_code for _ in range(2)] == [0, 0]
    assert (machine.system / "active").read_text().count("started") == 2
    assert [machine.service("--remove").exit_code for _ in range(2)] == [0, 0]
    assert machine.state == lingered and not machine.unit.exists()


@pytest.mark.parametrize(
    ("obstacle", "advice"),
    [
        (lambda machine, _: (machine.home / ".env").unlink(), "ochos init"),
        (lambda _, patch: patch.setenv("DATABASE_URL", "sqlite:///here.db"), "DATABASE_URL"),
        (lambda machine, _: (machine.system / "denied").touch(), "sudo loginctl"),
        (lambda machine, _: (machine.system / "no-bus").touch(), "supervisor"),
        (lambda _, patch: patch.setenv("PATH", ""), "supervisor"),
        (lambda _, patch: patch.setattr("sys.platform", "darwin"), "launchd"),
    ],
)
def test_what_would_not_stay_up_is_not_installed(machine, monkeypatch, obstacle, advice):
    obstacle(machine, monkeypatch)
    result = machine.service()
    assert result.exit_code == 1 and advice in result.output
    assert not machine.unit.exists() and not machine.state & {"enabled", "lingering"}


def test_a_bot_in_a_window_must_be_stopped_first(machine):
    with claim(Settings.load().database, wait=0):
        assert "Ctrl-C" in machine.service().output and not machine.state


def test_a_bot_that_stops_at_once_is_not_called_running(machine):
    (machine.system / "crashes").touch()
    result = machine.service()
    assert result.exit_code == 1 and "journalctl" in result.output


def test_another_folders_service_and_the_hosts_own_unit_are_left_alone(machine, monkeypatch):
    machine.service()
    before = machine.unit.read_text()
    monkeypatch.chdir(shutil.copytree(machine.home, machine.home.with_name("second")))
    assert machine.service().exit_code == 1 and machine.unit.read_text() == before
    machine.unit.write_text("[Service]\n")
    assert machine.service("--remove").exit_code == 1 and machine.unit.exists()
