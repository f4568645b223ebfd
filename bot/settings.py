"""Settings, from the environment or a `.env` file."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Any, Literal, Self

from dotenv.parser import parse_stream
from platformdirs import user_data_path

from bot.rooms.venue import shard_of
from bot.text import BadFile, read_text

MAX_FILE = 100_000
MAX_SHARDS = 4096
MAX_LINK = 512
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
PORTAL = "https://discord.com/developers/applications"

_OTHER_NAMES = {
    **dict.fromkeys(
        ("TOKEN", "BOT_TOKEN", "DISCORD_KEY", "DISCORD_API_KEY", "CLIENT_TOKEN", "OCHOS_TOKEN"),
        "DISCORD_TOKEN",
    ),
    **dict.fromkeys(("DB_URL", "DB_URI", "POSTGRES_URL", "POSTGRESQL_URL"), "DATABASE_URL"),
}
"""What other programs call our settings, where the spelling is not close."""


class BadSetting(Exception):
    """The message is one line for the host. It names the setting, and never quotes a secret."""


def data_folder() -> Path:
    return user_data_path("ochos", appauthor=False)


def default_backups(database: Path) -> Path:
    return database.parent / "ochos-backups"


@dataclass(frozen=True)
class Settings:
    token: str | None = field(default=None, repr=False)
    database: Path | str = field(default_factory=lambda: data_folder() / "ochos.db", repr=False)
    """A path is a SQLite file, and a string is a PostgreSQL address."""
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    """None means every shard."""
    metrics_port: int | None = None
    metrics_host: str = "127.0.0.1"
    log_level: str = "INFO"
    backup_dir: Path | Literal["off"] | None = None
    support_url: str | None = None
    given: frozenset[str] = field(default=frozenset(), compare=False)
    """The names of the settings that have a value."""
    near_misses: Mapping[str, str] = field(default_factory=dict, compare=False)
    """For each unset setting, the name of a variable that is set and was probably meant for it."""

    @classmethod
    def load(cls, file: Path = Path(".env"), environment: Mapping[str, str] = os.environ) -> Self:
        """Reads the settings. The environment wins over the file, and an empty value is unset."""
        saved, found = _read_file(file), {}
        for name, (attribute, read, expected) in SETTINGS.items():
            if text := _unquoted(environment.get(name, "")) or _unquoted(saved.get(name, "")):
                try:
                    found[attribute] = read(text)
                except (ValueError, RuntimeError):
                    raise BadSetting(f"{name} must be {expected}.") from None
        given = [name for name, text in (*saved.items(), *environment.items()) if _unquoted(text)]
        loaded = cls(**found, given=frozenset(given) & {*SETTINGS}, near_misses=_near_misses(given))
        return loaded._with_shards_checked()

    def required_token(self) -> str:
        if self.token:
            return self.token
        if near_miss := self.near_misses.get("DISCORD_TOKEN"):
            raise BadSetting(_rename(near_miss, "DISCORD_TOKEN"))
        misnamed = " (yours is named .env.txt: rename it)" if Path(".env.txt").exists() else ""
        raise BadSetting(
            f"DISCORD_TOKEN is not set. Get a token at {PORTAL} "
            f"(New Application, Bot, Reset Token), then run ochos init, "
            f"or put DISCORD_TOKEN=... in .env{misnamed}."
        )

    def require_database_url(self) -> None:
        if "DATABASE_URL" not in self.given:
            raise BadSetting(
                "DATABASE_URL is not set, and this host wipes its disk at each restart, so every "
                "match would be lost. Attach PostgreSQL, or set it to a file on a volume."
            )

    @property
    def backups(self) -> Path | None:
        """Returns the folder for daily backups, or None if none are made."""
        if self.backup_dir == "off" or not isinstance(self.database, Path):
            return None
        return self.backup_dir or default_backups(self.database)

    @property
    def warnings(self) -> list[str]:
        """Returns a line for each ignored setting. `required_token` reports a misnamed token."""
        misses = self.near_misses.items()
        found = [_rename(given, name) for name, given in misses if name != "DISCORD_TOKEN"]
        if isinstance(self.backup_dir, Path) and not isinstance(self.database, Path):
            found.append("BACKUP_DIR is for SQLite, so it is ignored. Use pg_dump for PostgreSQL.")
        return found

    def holds(self, server: int) -> bool:
        if self.shard_ids is None or self.shard_count is None:
            return True
        return shard_of(server, self.shard_count) in self.shard_ids

    @property
    def share(self) -> float:
        """This process's part of the bot's request budget."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids and self.shard_count else 1

    def _with_shards_checked(self) -> Self:
        if self.shard_ids is None:
            return self
        if self.shard_count is None:
            raise BadSetting("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes.")
        if self.shard_ids[-1] >= self.shard_count:
            raise BadSetting(
                f"SHARD_IDS must be from 0 to {self.shard_count - 1}: see SHARD_COUNT."
            )
        if self.share < 1 and isinstance(self.database, Path):
            raise BadSetting(
                "SHARD_IDS leaves some shards to other processes, but SQLite serves one process. "
                "Set DATABASE_URL to PostgreSQL, or unset SHARD_IDS."
            )
        return self


def _near_misses(given: Iterable[str]) -> dict[str, str]:
    names, misses = dict.fromkeys(given), dict[str, str]()
    for name in names:
        close = get_close_matches(name.upper(), SETTINGS, n=1, cutoff=0.85)
        meant = close[0] if close else _OTHER_NAMES.get(name.upper())
        if meant and meant not in names:
            misses.setdefault(meant, name)
    return misses


def _rename(given: str, name: str) -> str:
    return f"{name} is not set, but {given} is. If it is meant for Ochos, rename it to {name}."


def read_token(text: str) -> str:
    """Returns a pasted token without quotes or a `Bot` prefix. Raises `ValueError`."""
    token = _unquoted(re.sub(r"(?i)^bot\s+", "", _unquoted(text)))
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise ValueError
    return token


def _database(text: str) -> Path | str:
    # Dashboards offer the address as a psql command, and with the name of a driver.
    scheme, _, rest = _unquoted(text.removeprefix("psql ")).partition("://")
    if re.fullmatch(r"(jdbc:)?postgres(ql)?(\+\w+)?", scheme.lower()):
        return f"postgresql://{rest}"
    if (
        scheme.lower() != "sqlite"
        or rest[:1] != "/"
        or rest[1:] in ("", ":memory:")
        or "\0" in rest
    ):
        raise ValueError
    return Path(rest[1:]).expanduser()


def _number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not lowest <= int(text) <= highest:
            raise ValueError
        return int(text)

    return read


def _shard_ids(text: str) -> tuple[int, ...]:
    shard, shards = _number(0, MAX_SHARDS - 1), set[int]()
    tight = "-".join(piece.strip() for piece in text.strip("[]").split("-"))
    for part in tight.replace(",", " ").split():
        first, dash, last = part.partition("-")
        span = range(shard(first), shard(last if dash else first) + 1)
        if not span:
            raise ValueError
        shards.update(span)
    if not shards:
        raise ValueError
    return tuple(sorted(shards))


def _backup_dir(text: str) -> Path | Literal["off"]:
    if "\0" in text or text.lower() in ("false", "no", "none", "0", "true", "yes", "on", "1"):
        raise ValueError
    return "off" if text.lower() == "off" else Path(text).expanduser()


def _link(text: str) -> str:
    """Returns a link that a button can hold. Discord refuses a whole message over a bad one."""
    if len(text) > MAX_LINK or not re.fullmatch(
        r"https?://[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?", text
    ):
        raise ValueError
    return text


def _log_level(text: str) -> str:
    return LOG_LEVELS[LOG_LEVELS.index("WARNING" if text.upper() == "WARN" else text.upper())]


SETTINGS: dict[str, tuple[str, Callable[[str], Any], str]] = {
    "DISCORD_TOKEN": ("token", read_token, "the bot's token alone, as the developer portal has it"),
    "DATABASE_URL": ("database", _database, "sqlite:///path/to/file or postgresql://..."),
    "SHARD_COUNT": ("shard_count", _number(1, MAX_SHARDS), f"a number from 1 to {MAX_SHARDS}"),
    "SHARD_IDS": ("shard_ids", _shard_ids, "shard numbers, such as 0,1 or 0-3"),
    "METRICS_PORT": ("metrics_port", _number(1, 65535), "a number from 1 to 65535"),
    "METRICS_HOST": ("metrics_host", str, "an address to listen on"),
    "LOG_LEVEL": ("log_level", _log_level, f"one of {', '.join(LOG_LEVELS)}"),
    "BACKUP_DIR": ("backup_dir", _backup_dir, "a folder, or off"),
    "SUPPORT_URL": (
        "support_url",
        _link,
        f"a link that starts https://, of up to {MAX_LINK} characters",
    ),
}


def _unquoted(text: str) -> str:
    """Strips quotes, straight or curly: some hosts pass them on, and word processors curl them."""
    return text.strip().strip("\"'“”‘’\u200b").strip()


def _read_file(file: Path) -> dict[str, str]:
    if not file.exists() or file.is_dir():  # A virtual environment is sometimes called .env.
        return {}
    try:
        text = read_text(file, MAX_FILE)
    except BadFile as error:
        raise BadSetting(f"{file}: {error}.") from None
    values = {}
    for line in parse_stream(StringIO(_for_the_parser(text), newline=None)):
        if line.key and line.value is not None:
            values[line.key.upper()] = line.value.replace("\0", "\\")
            continue
        typed = line.original.string.upper().partition("#")[0]
        if name := next((name for name in SETTINGS if name in typed), None):
            raise BadSetting(f"{file}: write {name}=value on one line, closing any quotes.")
    return values


def _for_the_parser(text: str) -> str:
    """Returns the text as python-dotenv should see it, with a NUL in place of each backslash."""
    text = text.replace("\ufeff", "")  # Files that were joined keep their byte-order marks.
    # The parser takes quadratic time over a run of spaces, and no value has so long a run.
    text = re.sub(r"[^\S\r\n]{32,}", " ", text)
    # A backslash is part of a Windows path, never an escape, so it is hidden from the parser.
    return text.replace("\\", "\0")
