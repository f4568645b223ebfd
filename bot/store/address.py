"""A PostgreSQL address as psql or a host's dashboard writes it, put in asyncpg's terms.

asyncpg sends every option that it does not know to the server as a setting, and the server refuses
those that are meant for a client.
"""

import ssl
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from bot.errors import Unusable
from bot.trust import system_trust

LONGEST_CONNECT = 60

IGNORED = {
    # These tune libpq. Ochos has time limits and a heartbeat of its own, and always uses UTF-8.
    "client_encoding",
    "gssdelegation",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "max_protocol_version",
    "min_protocol_version",
    "sslcertmode",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
    # Dashboards add these for other drivers, such as Prisma's.
    "connection_limit",
    "pgbouncer",
    "pool_timeout",
    "socket_timeout",
    "statement_cache_size",
    "supa",
    "uselibpqcompat",
}
RENAMED = {
    "currentSchema": "search_path",
    "fallback_application_name": "application_name",
    "hostaddr": "host",
    "schema": "search_path",
}
UNSUPPORTED = ("require_auth", "requirepeer", "sslcrldir")
"""asyncpg lacks these safeguards. To ignore one would be to connect less safely than was asked."""
NEEDS_TLS = {"channel_binding": "require", "requiressl": "1", "ssl": "true"}


class Address(NamedTuple):
    url: str
    tls: ssl.SSLContext | None
    """If this is None, the options in `url` decide on TLS."""
    connect_timeout: int
    """A connection that may have to wake the server gets this many seconds.

    It is 0 if not given.
    """


def read_address(url: str) -> Address:
    """Raises `ValueError`, whose message may quote the password, and `Unusable`."""
    place, _, query = url.partition("?")
    options = dict(parse_qsl(query.strip("&"), strict_parsing=True))
    _refuse_the_unsupported(options)
    options = {name: text for name, text in options.items() if name not in IGNORED}
    for theirs, ours in RENAMED.items():
        if theirs in options:
            options.setdefault(ours, options.pop(theirs))
    tls = _take_tls(options)
    seconds = min(max(int(options.pop("connect_timeout", 0)), 0), LONGEST_CONNECT)
    return Address(f"{place}?{urlencode(options, quote_via=quote)}", tls, seconds)


def _refuse_the_unsupported(options: dict[str, str]) -> None:
    asked = [name for name in UNSUPPORTED if name in options]
    if options.pop("gssencmode", None) == "require":
        asked.append("gssencmode=require")
    if asked:
        raise Unusable(f"DATABASE_URL asks for {asked[0]}, which Ochos cannot do. Remove it.")


def _take_tls(options: dict[str, str]) -> ssl.SSLContext | None:
    """Leaves only the options for TLS that asyncpg knows."""
    demands = [options.pop(name, None) == text for name, text in NEEDS_TLS.items()]
    mode = options.get("sslmode", "prefer")
    if mode == "no-verify" or (any(demands) and mode in ("allow", "prefer")):
        options["sslmode"] = "require"
    if options.get("sslrootcert") != "system":
        return None
    del options["sslrootcert"]
    tls = system_trust()
    if "sslcert" in options:
        tls.load_cert_chain(options["sslcert"], options.get("sslkey"), options.get("sslpassword"))
    return tls
