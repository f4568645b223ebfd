"""Lets the library use all of a rate limit that lasts minutes, as that on new threads does."""

from discord.http import HTTPClient, Ratelimit


def use_long_limits(http: HTTPClient) -> None:
    """The library refuses any request whose limit is far from its reset, however much is left.

    It would make one thread in five minutes. Each answer tells it the reset again.
    """
    find = http.get_ratelimit

    def find_usable(key: str) -> Ratelimit:
        bucket, longest = find(key), http.max_ratelimit_timeout
        long = longest is not None and bucket.reset_after > longest
        if long and bucket.remaining > 0 and not bucket.is_expired():
            bucket.expires = None
        return bucket

    http.get_ratelimit = find_usable  # type: ignore[method-assign]
