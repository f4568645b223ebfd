"""What the bot takes from the machine that it runs on: time zones and certificates."""

import shutil
import ssl
import zoneinfo
from datetime import datetime, timedelta
from importlib.resources import files

import certifi
import pytest
import truststore

from bot.trust import system_trust
from bot.zones import use_newest_zones


@pytest.mark.parametrize(
    ("edition", "systems"), [("# version 2020a", False), ("", False), ("# version 2999a", True)]
)
def test_the_newer_of_the_systems_zones_and_the_packages_is_used(tmp_path, edition, systems):
    (tmp_path / "America").mkdir()
    shutil.copy(files("tzdata") / "zoneinfo" / "UTC", tmp_path / "America" / "Vancouver")
    (tmp_path / "tzdata.zi").write_text(edition)
    zoneinfo.reset_tzpath([tmp_path])
    try:
        use_newest_zones()
        offset = datetime(2027, 1, 8, tzinfo=zoneinfo.ZoneInfo("America/Vancouver")).utcoffset()
    finally:
        zoneinfo.reset_tzpath()
        use_newest_zones()
    assert (offset == timedelta(0)) is systems


@pytest.mark.parametrize(
    ("system", "bundle", "asks"),
    [
        ("Darwin", True, True),
        ("Windows", True, True),
        ("Linux", True, False),
        ("Linux", False, True),
    ],
)
def test_servers_are_verified_by_the_systems_certificates(monkeypatch, system, bundle, asks):
    monkeypatch.setenv("SSL_CERT_FILE", certifi.where() if bundle else "missing")
    monkeypatch.setattr("platform.system", lambda: system)
    context = system_trust()
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)
    assert isinstance(context, truststore.SSLContext) is asks
