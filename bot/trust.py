"""The certificates that the system trusts, for Discord and for PostgreSQL."""

import platform
import ssl

import truststore


def system_trust() -> ssl.SSLContext:
    """Returns a new context that verifies servers as the system does.

    truststore finds the certificates of macOS, of Windows, and of a Python that does not know its
    system's bundle. Any other does without it, as it loads the bundle again for each connection.
    """
    if platform.system() in ("Darwin", "Windows") or not ssl.get_default_verify_paths().cafile:
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_default_certs()
    return context
