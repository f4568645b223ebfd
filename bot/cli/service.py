"""`ochos service`: keeps the bot running on Linux, as a systemd user service."""

import subprocess
import sys
import time
from getpass import getuser
from pathlib import Path
from shutil import which

import typer
from platformdirs import user_config_path

from bot.cli.program import program
from bot.errors import Unusable
from bot.settings import SETTINGS, BadSetting, Settings, data_folder
from bot.store.backups.finding import check_not_lost
from bot.store.sqlite_file import is_claimed

NAME = "ochos.service"
HEADER = "# Written by `ochos service`. `ochos service --remove` undoes it."
MADE_LINGER = "# Lingering was switched on for this service."
TO_FAIL = 5.0
"""A bot that cannot start, as with a wrong token, has stopped within this many seconds."""
PATIENCE = 60
LOG = "journalctl --user-unit ochos"

_INSTEAD = {
    "darwin": "have launchd run `{run}` in {folder}, as an agent with KeepAlive",
    "win32": "have Task Scheduler run `{run}` in {folder} at startup, logged on or not",
}
_OTHERWISE = "have this machine's supervisor run `{run}` in {folder}, or use the Dockerfile"


def install(settings: Settings) -> None:
    """Installs and starts the service, or restarts the one that is there. Raises `Unusable`."""
    _check_systemd()
    folder, earlier = Path.cwd(), _installed()
    if earlier and _working_directory(folder) not in earlier:
        raise Unusable(
            f"The service runs a bot from another folder: see {_unit_file()}. "
            f"Go there, or first run `{program()} service --remove`."
        )
    _check_would_start(settings)
    switches_linger = not _lingers()
    if switches_linger and (refusal := _refusal("loginctl", "enable-linger", getuser())):
        raise Unusable(
            f"The bot would stop when you log out ({refusal}). "
            f"Run `sudo loginctl enable-linger {getuser()}`, and then this again."
        )
    notes = [HEADER, MADE_LINGER] if switches_linger or MADE_LINGER in earlier else [HEADER]
    try:
        _unit_file().parent.mkdir(parents=True, exist_ok=True)
        _unit_file().write_text("\n".join([*notes, unit(folder)]), "utf-8")
    except OSError as error:
        raise Unusable(f"Cannot write {_unit_file()}: {error.strerror}.") from None
    for order in (["daemon-reload"], ["enable", NAME], ["restart", NAME]):
        _systemctl(*order)
    time.sleep(TO_FAIL)
    if not _is_running():
        raise Unusable(
            f"The service is set up, but the bot stopped. `{LOG}` or `{program()} doctor` says "
            "why. It tries again by itself."
        )
    typer.echo(f"Ochos is running from {folder}, and will after you log out or reboot.")
    typer.echo(f"Its log: {LOG}\nTo undo this: {program()} service --remove")


def uninstall() -> None:
    _check_systemd()
    if not (earlier := _installed()):
        typer.echo("There is no service to remove.")
        return
    _systemctl("disable", "--now", NAME)
    _unit_file().unlink()
    _systemctl("daemon-reload")
    # Another service of this user's may have come to rely on lingering.
    others = any(_unit_file().parent.glob("default.target.wants/*"))
    if MADE_LINGER in earlier and not others:
        _refusal("loginctl", "disable-linger", getuser())
    typer.echo("The service is stopped and removed. The settings, database and backups are kept.")


def unit(folder: Path) -> str:
    """Returns the unit that runs this install in `folder`, on the data that `ochos run` uses."""
    return f"""\
[Unit]
Description=Ochos, a Discord card bot
StartLimitIntervalSec=0

[Service]
ExecStart={_quoted(sys.executable)} -P -m bot run
{_working_directory(folder)}
Environment={_quoted(f"XDG_DATA_HOME={data_folder().parent}")}
Restart=always
RestartSec=15
TimeoutStopSec=10

[Install]
WantedBy=default.target
"""


def _check_systemd() -> None:
    if sys.platform != "linux" or not (which("systemctl") and which("loginctl")):
        raise Unusable(f"`ochos service` needs Linux with systemd. {_instead()}")
    if refusal := _refusal("systemctl", "--user", "show-environment"):
        raise Unusable(
            f"systemd does not answer for this user ({refusal}). If you came by su or sudo, log in "
            f"as the user. {_instead()}"
        )


def _instead() -> str:
    way = _INSTEAD.get(sys.platform, _OTHERWISE).format(run=f"{program()} run", folder=Path.cwd())
    return f"To keep the bot running without it, {way}."


def _check_would_start(settings: Settings) -> None:
    """The service gets none of this shell's settings, so `.env` must hold them all."""
    saved = Settings.load(environment={})
    unsaved = [
        name
        for name, (attribute, *_) in SETTINGS.items()
        if getattr(saved, attribute) != getattr(settings, attribute)
    ]
    if unsaved:
        raise BadSetting(f"The service reads only .env, so put {' and '.join(unsaved)} there.")
    settings.required_token()
    if isinstance(settings.database, Path) and not _is_running():
        if is_claimed(settings.database):
            raise Unusable("The bot is running already. Stop it with Ctrl-C, and try again.")
        check_not_lost(settings.database, settings.backups)


def _unit_file() -> Path:
    return user_config_path("systemd") / "user" / NAME


def _installed() -> list[str]:
    """Returns the lines of the unit, if there is one. Raises `Unusable` for the host's own."""
    file = _unit_file()
    lines = file.read_text("utf-8", "replace").splitlines() if file.exists() else []
    if lines and lines[0] != HEADER:
        raise Unusable(f"{file} was not written by Ochos, and was left alone.")
    return lines


def _working_directory(folder: Path) -> str:
    # This one takes no quotes. The last slash keeps a space or a backslash from ending the line.
    return f"WorkingDirectory={_literal(str(folder))}/"


def _quoted(text: str) -> str:
    return '"' + _literal(text).replace("\\", "\\\\").replace('"', '\\"') + '"'


def _literal(text: str) -> str:
    if not text.isprintable():
        raise Unusable(f"systemd cannot use the path {text!r}. Rename it.")
    return text.replace("%", "%%")


def _lingers() -> bool:
    return (
        _run("loginctl", "show-user", getuser(), "--property=Linger").stdout.strip() == "Linger=yes"
    )


def _is_running() -> bool:
    return not _refusal("systemctl", "--user", "is-active", NAME)


def _systemctl(*arguments: str) -> None:
    if refusal := _refusal("systemctl", "--user", *arguments):
        raise Unusable(f"`systemctl --user {' '.join(arguments)}` failed: {refusal}")


def _refusal(*command: str) -> str | None:
    """Runs a command, and returns in one line why it failed, if it did."""
    done = _run(*command)
    return " ".join(done.stderr.split()) or "no reason given" if done.returncode else None


def _run(*command: str) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    except subprocess.TimeoutExpired:
        raise Unusable(f"`{' '.join(command)}` did not answer.") from None
