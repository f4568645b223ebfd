"""What is drawn once and kept. Each cache is bounded in bytes, and used by one thread only.

They are separate so that a crowd of names and avatars can never push the cards out.
"""

from collections.abc import Callable, Hashable
from typing import ParamSpec, TypeVar

from cachetools import LRUCache, cached
from PIL.Image import Image

_MEGABYTE = 1_000_000
_ENTRY_BYTES = 600  # The key, the image's header and the cache's own links.

Cache = LRUCache[Hashable, Image | bytes]
_P = ParamSpec("_P")
_Kept = TypeVar("_Kept", Image, bytes)


def _weight(kept: Image | bytes) -> int:
    if isinstance(kept, bytes):
        return _ENTRY_BYTES + len(kept)
    return _ENTRY_BYTES + kept.width * kept.height * (1 if kept.mode == "L" else 4)


ART: Cache = LRUCache(42 * _MEGABYTE, _weight)
LETTERING: Cache = LRUCache(4 * _MEGABYTE, _weight)
AVATARS: Cache = LRUCache(12 * _MEGABYTE, _weight)
CACHES = (ART, LETTERING, AVATARS)


def kept_in(cache: Cache) -> Callable[[Callable[_P, _Kept]], Callable[_P, _Kept]]:
    """Keeps what a function draws. Callers share the result, and must not draw on it."""

    def keep(draw: Callable[_P, _Kept]) -> Callable[_P, _Kept]:
        return cached(cache, key=lambda *args, **named: (draw, *args, *named.items()))(draw)

    return keep
