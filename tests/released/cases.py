"""Which recorded releases are started on which databases."""

from pathlib import Path

import pytest

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/ochos.sql"))
FIRST = Path(__file__).with_name("60421a5")
SECOND = Path(__file__).with_name("88e86f7")
LATER = [release for release in RELEASES if release != FIRST]
SINCE_THIRD = [release for release in LATER if release != SECOND]


def _on(*, sqlite, postgres):
    cases = [
        pytest.param(release, database, id=f"{release.name}-{database}")
        for database, releases in (("sqlite", sqlite), ("postgres", postgres))
        for release in releases
    ]
    return pytest.mark.parametrize(("release", "database"), cases, indirect=True)


# The first release's rows go through every migration, so they are read on both databases.
RESULTS = _on(sqlite=RELEASES, postgres=[FIRST])
# Playing is slow, so these rooms are played once for each release.
FIRST_ROOMS = _on(sqlite=[FIRST], postgres=LATER)
LATER_SCENES = _on(sqlite=LATER, postgres=LATER)
THIRD_SCENES = _on(sqlite=SINCE_THIRD, postgres=SINCE_THIRD)
SECOND_ALONE = _on(sqlite=[SECOND], postgres=[SECOND])
