from pathlib import Path

import pytest

from bot.settings import BadSetting, Settings

TOKEN = "abc.DEF_1-2.xyz"
CLEAN = f"DISCORD_TOKEN={TOKEN}\nDATABASE_URL=sqlite:///C:\\new\\tábles.db\nMETRICS_PORT=9108\n"
MEANT = Settings(TOKEN, Path("C:\\new\\tábles.db"), metrics_port=9108)


def each_line(template):
    pairs = (line.split("=") for line in CLEAN.splitlines())
    return "\n".join(template.format(*pair) for pair in pairs).encode()


SAVED = {
    "clean": CLEAN.encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "double quotes": each_line('{}="{}"'),
    "single quotes": each_line("{}='{}'"),
    "curly quotes": each_line("{}=“{}”"),
    "spaces": each_line("  {} = {}\t "),
    "export": each_line("export {}={}"),
    "comments": each_line("# DISCORD_TOKEN is below\n{}={} # mine"),
    "Bot prefix": CLEAN.replace(TOKEN, f'"Bot {TOKEN}"').encode(),
    "appended to the example": Path(".env.example").read_bytes() + CLEAN.encode(),
    "appended by PowerShell": CLEAN.replace(TOKEN, "").encode()
    + f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16"),
}


@pytest.fixture
def load(tmp_path):
    def load(saved=b"", **environment):
        (tmp_path / ".env").write_bytes(saved)
        return Settings.load(tmp_path / ".env", environment)

    return load


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_reads_as_a_clean_one(load, how):
    assert load(SAVED[how]) == MEANT


def test_the_environment_wins_unless_it_is_empty(load):
    assert load(SAVED["clean"], DISCORD_TOKEN="", METRICS_PORT="1") == Settings(
        TOKEN, MEANT.database, metrics_port=1
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DISCORD_TOKEN", "my secret token"),
        ("DISCORD_TOKEN", '"secret'),
        ("DATABASE_URL", "mysql://me:secret@host/db"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("SHARD_COUNT", "0"),
        ("SHARD_IDS", "0"),
        ("SHARD_IDS", "0-99999999999"),
        ("METRICS_PORT", "http"),
        ("LOG_LEVEL", "loud"),
    ],
)
def test_a_bad_value_is_named_in_one_line_that_does_not_quote_it(load, name, value):
    with pytest.raises(BadSetting, match=name) as bad:
        load(f"{name}={value}\n".encode())
    assert "\n" not in str(bad.value) and "secret" not in str(bad.value)


def test_a_huge_file_is_refused(load):
    with pytest.raises(BadSetting, match="too large"):
        load(b"#" * 200_000)


def test_shards_divide_the_servers_and_the_request_budget(load):
    settings = load(
        DATABASE_URL="postgres://h/d?sslmode=require", SHARD_COUNT="8", SHARD_IDS="1, 4-6"
    )
    assert [shard for shard in range(8) if settings.holds((8 + shard) << 22)] == [1, 4, 5, 6]
    assert settings.share == 0.5


def test_several_processes_on_sqlite_are_refused_with_the_reason(load):
    with pytest.raises(BadSetting, match="SQLite serves one process"):
        load(SHARD_COUNT="2", SHARD_IDS="0")


def test_settings_print_no_secret(load):
    assert "secret" not in repr(load(DISCORD_TOKEN="secret", DATABASE_URL="postgres://a:secret@h"))
