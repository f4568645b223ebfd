"""A later release may add commands, options, flags and metrics, but not lose or retype one."""

from contextlib import suppress

from bot.settings import BadSetting, Settings
from tests.chat.hall import Hall
from tests.released import dumps, surface
from tests.released.cases import RELEASES
from tests.released.upgraded import kept
from tests.terminal.seated import seated


def as_before(now, before):
    """A higher maximum still takes every old value, as does one that gains suggestions."""
    if now and now.get("autocomplete") and not before.get("autocomplete"):
        return {key: before.get(key) if key == "autocomplete" else now[key] for key in before}
    if now and "max_value" in now and now["max_value"] > before["max_value"]:
        return now | {"max_value": before["max_value"]}
    return now


def check_kept(old, new):
    assert old and {path: as_before(new.get(path), old[path]) for path in old} == old
    added = [path for path in new.keys() - old.keys() if path.rpartition(" ")[0] in old]
    assert not [path for path in added if new[path].get("required")], "old uses would fail"


async def test_slash_commands_keep_their_options_and_choices(release, tmp_path):
    async with Hall(tmp_path / "ochos.db") as hall:
        check_kept(kept(release, "commands"), surface.slash_commands(hall))


def test_subcommands_keep_their_flags_and_arguments(release):
    check_kept(kept(release, "cli"), surface.command_line())


async def test_the_process_serves_the_same_metrics(tmp_path):
    """A process is slow to start, so one is held to every release."""
    served = await surface.metrics(tmp_path)
    for release in RELEASES:
        check_kept(kept(release, "metrics"), served)


def test_each_setting_is_still_accepted_and_makes_a_difference(release, tmp_path):
    settings, no_file = kept(release, "settings"), tmp_path / ".env"
    with_all = Settings.load(no_file, settings)
    for name in settings:
        with suppress(BadSetting):  # Some cannot do without another.
            assert Settings.load(no_file, settings | {name: ""}) != with_all, name


def test_a_record_replays_to_the_same_position(release):
    assert surface.replayed(release / "record.txt").items() >= kept(release, "replay").items()


async def test_a_saved_terminal_match_is_resumed_and_won(release, tmp_path):
    await dumps.load((release / "terminal.sql").read_text("utf-8"), tmp_path / "terminal.db")
    async with seated(tmp_path) as game:
        await game.sees("Resume")
        await game.press("enter")
        await game.sees("played ▲ 2")
        assert game.hand(0) == ["R3", "R4"]
        await game.play_round()
        await game.sees("Ana wins the match")
