"""`pip install -U` does nothing unless the version has risen."""

from packaging.version import Version

from tests.released import surface
from tests.released.upgraded import kept


def test_the_version_is_higher_than_that_of_each_recorded_release(release):
    assert Version(surface.version()) > Version(kept(release, "version"))
