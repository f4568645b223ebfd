"""`python -m testbed.standin.launch ARGS` is `ochos ARGS`, talking to the stand-in.

The library is redirected, and the clock put wrong, from outside: the product has no such settings.
"""

import os
from pathlib import Path

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot import cli
from testbed.standin import clock


def redirect() -> None:
    address = f"127.0.0.1:{int(os.environ['STANDIN_PORT'])}"
    Route.BASE = f"https://{address}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"wss://{address}/gateway")
    discord.Asset.BASE = f"https://127.0.0.1:{int(os.environ['STANDIN_CDN_PORT'])}"


def main() -> None:
    if clock.VARIABLE in os.environ:
        clock.follow(Path(os.environ[clock.VARIABLE]))
    if clock.SKIPPED in os.environ:
        clock.follow_skips(Path(os.environ[clock.SKIPPED]), timers=clock.TIMERS_SKIP in os.environ)

    redirect()
    cli.main()


if __name__ == "__main__":
    main()
