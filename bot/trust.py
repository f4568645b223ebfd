"""The certificates that the system trusts, for Discord and for PostgreSQL."""

import platform
import ssl

import truststore


def system_trust() -> ssl.SSLContext:
    """Returns a new context that verifies servers as the system does.

    macOS and Windows keep their certificates where only truststore can ask. Elsewhere it would
    load the whole bundle again for each connection, on the event loop.
    """
    if platform.system() in ("Darwin", "Windows"):
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_default_certs()
    return context
