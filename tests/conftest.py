import gc
import os

import pytest

from tests.postgres import cluster, postgres  # noqa: F401

# A test is marked `slow`, and so left out of `make test`, if its id starts with one of these.
SLOW = (
    # The real process, the soak, the browser and the wheel.
    "tests/process/",
    "tests/demo/",
    "tests/test_wheel.py",
    # The test rig's own tests.
    "tests/benchmarks/",
    "tests/testbed/",
    # Upgrades that play on. Each release's stored results and its interface are still tested.
    "tests/released/test_later_scenes.py",
    "tests/released/test_results.py::test_an_old_sqlite_file_",
    "tests/released/test_rooms.py",
    # Long searches, through random orders of events or every point of a crash.
    "tests/chat/test_menu.py::test_no_button_of_a_private_screen_",
    "tests/messages/test_converging.py::test_there_is_one_current_copy_",
    "tests/messages/test_converging.py::test_unsearchable_",
    "tests/rooms/test_never_stuck.py",
    "tests/rooms/test_no_false_promises.py::TestNoScreenPromises",
    "tests/store/test_restore.py::test_a_kill_at_any_point_",
    "tests/tournaments/test_any_order.py",
    "tests/tournaments/test_crashes.py",
    "tests/tournaments/test_no_false_promises.py",
    # Whole matches and tournaments, tap by tap. Those of tests/chat/test_matches.py stay quick.
    "tests/chat/test_daily.py::test_it_is_played_by_buttons_",
    "tests/chat/test_game_night.py",
    "tests/chat/test_house_rules.py::test_a_whole_match_",
    "tests/chat/test_languages.py::test_a_whole_match_",
    "tests/chat/test_languages.py::test_every_step_of_a_match_",
    "tests/chat/test_tournaments.py",
    "tests/terminal/test_drawing.py::test_every_screen_of_a_full_table_",
    "tests/terminal/test_matches.py",
)
# These are exceptions, so that `make test` still has a sample of each kind.
QUICK = (
    "tests/chat/test_tournaments.py::test_bans_apply_",
    "tests/chat/test_tournaments.py::test_only_the_organiser_",
    "tests/messages/test_converging.py::test_there_is_one_current_copy_and_nothing_pinged_twice[range(0,",
    "tests/demo/test_typed.py",
    "tests/process/test_sharing.py",
    "tests/process/test_wire.py::test_a_certificate_",
    "tests/process/test_wire.py::test_a_move_",
)


def pytest_itemcollected(item):
    if item.nodeid.startswith(SLOW) and not item.nodeid.startswith(QUICK):
        item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """Makes garbage collection rare, and has it skip what was imported, as the bot does."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return no_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return no_skips_in_ci((yield))


def no_skips_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may skip in CI: {report.longrepr}"
    return report
