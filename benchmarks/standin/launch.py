"""`python -m benchmarks.standin.launch ARGS` is `ochos ARGS`, talking to the stand-in.

The library is redirected from outside, so that the product needs no setting for it.
"""

import os

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL


def redirect() -> None:
    address = f"127.0.0.1:{int(os.environ['STANDIN_PORT'])}"
    Route.BASE = f"http://{address}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{address}/gateway")
    discord.Asset.BASE = f"http://{address}/cdn"


if __name__ == "__main__":
    from bot.cli import main

    redirect()
    main()
