import time
from pathlib import Path

import pytest

from bot.settings import SETTINGS, BadSetting, Settings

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
    "two marked files joined": b"".join(line.encode("utf-16") for line in CLEAN.splitlines(True)),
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


def test_a_line_that_powershell_appended_in_utf16_is_refused_with_the_mend(load):
    with pytest.raises(BadSetting, match=r"\.env: the file mixes two encodings.*as UTF-8\.$"):
        load(CLEAN.encode() + "LOG_LEVEL=debug\r\n".encode("utf-16"))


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
        ("BACKUP_DIR", "false"),
    ],
)
def test_a_bad_value_is_named_in_one_line_that_does_not_quote_it(load, name, value):
    with pytest.raises(BadSetting, match=name) as bad:
        load(f"{name}={value}\n".encode())
    assert "\n" not in str(bad.value) and "secret" not in str(bad.value)


def test_a_huge_file_is_refused(load):
    with pytest.raises(BadSetting, match="too large"):
        load(b"#" * 200_000)


@pytest.mark.parametrize("line", ["NOTE=a{}b", "SHARD_IDS=0{}1", "{}", "NOTE{}", 'NOTE="{}'])
@pytest.mark.parametrize("space", " \t")
def test_a_line_of_99000_spaces_is_read_quickly(load, line, space):
    began = time.process_time()
    saved = f"{CLEAN}SHARD_COUNT=2\n{line.format(space * 99_000)}\n"
    assert load(saved.encode()).token == TOKEN
    assert time.process_time() - began < 1


@pytest.mark.parametrize("name", ["TOKEN", "BOT_TOKEN", "DISCORD_BOT_TOKEN", "DISCROD_TOKEN"])
def test_a_token_under_another_name_is_pointed_out(load, name):
    for settings in (load(f"DISCORD_TOKEN=\n{name}=secret\n".encode()), load(**{name: "secret"})):
        with pytest.raises(BadSetting, match=f"but {name} is.*rename it to DISCORD_TOKEN") as bad:
            settings.required_token()
        assert "secret" not in str(bad.value)


@pytest.mark.parametrize(
    ("given", "meant"),
    [("DATABASE_URI", "DATABASE_URL"), ("DB_URL", "DATABASE_URL"), ("LOGLEVEL", "LOG_LEVEL")],
)
def test_an_optional_setting_under_another_name_is_a_warning(load, given, meant):
    [warning] = load(f"{given}=secret\n".encode()).warnings
    assert warning.startswith(f"{meant} is not set, but {given} is.")


def test_other_programs_settings_draw_no_warning(load):
    others = {"DATABASE_URI": "x", "POSTGRES_PASSWORD": "x", "PORT": "1", "GITHUB_TOKEN": "x"}
    assert load(SAVED["clean"], **others).near_misses == {}


@pytest.mark.parametrize(
    "pasted",
    ["psql 'postgresql://h/d?a=b'", "postgresql+asyncpg://h/d?a=b", "jdbc:postgresql://h/d?a=b"],
)
def test_an_address_may_be_pasted_as_a_dashboard_gives_it(load, pasted):
    assert load(f"DATABASE_URL={pasted}\n".encode()).database == "postgresql://h/d?a=b"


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


def test_an_encoding_that_the_text_names_is_not_obeyed(load):
    url = "postgresql://ana:señal@host/ochos?client_encoding=latin1"
    assert load(f"DATABASE_URL={url}".encode()).database == url


@pytest.mark.parametrize(
    "link",
    [
        "discord.gg/x",
        "mailto:a@b.example",
        "https://",
        "https://a b.example",
        "https://a.example/" + "x" * 500,
    ],
)
def test_a_link_that_discord_would_refuse_on_a_button_is_refused(load, link):
    with pytest.raises(BadSetting, match="SUPPORT_URL"):
        load(f"SUPPORT_URL={link}".encode())


def test_a_backup_folder_beside_postgresql_is_warned_of(load):
    assert not load(b"BACKUP_DIR=copies").warnings
    (warning,) = load(b"BACKUP_DIR=copies\nDATABASE_URL=postgres://host/ochos").warnings
    assert "pg_dump" in warning


@pytest.mark.parametrize("files", [".env.example", "docs/*host*.md"])
def test_every_setting_is_told_of(files):
    text = "".join(file.read_text("utf-8") for file in Path().glob(files))
    assert all(name in text for name in SETTINGS)


@pytest.mark.parametrize(
    ("given", "folder"),
    [
        ({}, "/data/ochos-backups"),
        ({"BACKUP_DIR": "/copies"}, "/copies"),
        ({"BACKUP_DIR": "Off"}, None),
    ],
)
def test_backups_are_beside_the_database_unless_moved_or_off(tmp_path, given, folder):
    settings = Settings.load(
        tmp_path / ".env", {"DATABASE_URL": "sqlite:////data/ochos.db"} | given
    )
    assert settings.backups == (folder and Path(folder))
