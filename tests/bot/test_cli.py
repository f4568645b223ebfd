import os
import shutil
import stat
import tomllib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.settings import Settings

PROJECT = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
APPLICATION = "1234567890123456789"
TOKEN = urlsafe_b64encode(APPLICATION.encode()).decode().rstrip("=") + ".made.up"


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


def ochos(*arguments, typed=None):
    return CliRunner().invoke(app, arguments, input=typed, env={"DATABASE_URL": None})


def test_the_version_is_the_projects():
    assert ochos("--version").output == f"ochos {PROJECT['version']}\n"


@pytest.mark.parametrize("typed", [TOKEN, f' "Bot {TOKEN}" '])
def test_init_saves_the_token_unseen_and_gives_the_invite_link(file, typed):
    result = ochos("init", typed=f"{typed}\n")
    assert result.exit_code == 0
    assert f"client_id={APPLICATION}&" in result.output
    assert TOKEN not in result.output
    assert Settings.load(file, {}).token == TOKEN
    assert os.name != "posix" or stat.S_IMODE(file.stat().st_mode) == 0o600


def test_init_names_a_command_that_works_outside_its_virtual_environment(file, monkeypatch):
    monkeypatch.setenv("PATH", "")
    last_words = ochos("init", typed=f"{TOKEN}\n").output.rpartition("folder: ")[2]
    assert shutil.which(last_words.removesuffix(" run\n"))


def test_init_leaves_an_existing_file_alone_and_asks_for_nothing(file):
    file.write_text("LOG_LEVEL=DEBUG\n")
    result = ochos("init", typed=f"{TOKEN}\n")
    assert result.exit_code == 1
    assert result.output.startswith(".env exists already")
    assert file.read_text() == "LOG_LEVEL=DEBUG\n"


@pytest.mark.parametrize("typed", [APPLICATION, "a-client-secret", "one.two.three", "año 1"])
def test_init_saves_nothing_that_is_not_a_token(file, typed):
    result = ochos("init", typed=f"{typed}\n")
    assert result.exit_code == 1
    assert "not a bot's token" in result.output
    assert typed not in result.output
    assert not file.exists()


def test_a_command_warns_of_a_misspelt_setting(file):
    file.write_text("DATABASE_URL=sqlite:///none.db\nSHARDS_COUNT=2\n")
    assert "SHARD_COUNT is not set, but SHARDS_COUNT is" in ochos("backup", "copy.db").stderr
