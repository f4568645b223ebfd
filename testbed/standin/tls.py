"""The stand-in's certificate, and a bundle that trusts it among the usual authorities."""

import ssl
from functools import cache
from pathlib import Path

import certifi
import trustme


@cache
def _authority() -> trustme.CA:
    return trustme.CA()


@cache
def for_server() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    _authority().issue_cert("127.0.0.1").configure_cert(context)
    return context


@cache
def for_client() -> ssl.SSLContext:
    """Returns a context for a test's own requests."""
    return ssl.create_default_context(cadata=_authority().cert_pem.bytes().decode())


def write_bundle(file: Path) -> None:
    """Writes a file for SSL_CERT_FILE. It is as large as a system's, and as slow to load."""
    file.write_bytes(Path(certifi.where()).read_bytes() + _authority().cert_pem.bytes())
