"""Discord's ids carry their own time."""

import discord


def made_at(snowflake: int) -> float:
    return discord.utils.snowflake_time(snowflake).timestamp()
