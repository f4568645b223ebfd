"""What it costs to be in a server where nobody plays."""

from itertools import count

from benchmarks.parts.figures import MB, Figures, Scale, noted
from benchmarks.parts.rig import new_rig
from testbed.standin import payloads
from testbed.standin.installs import EVERYONE
from testbed.standin.players import Table
from testbed.standin.waiting import until
from testbed.standin.world import Json, Server, User, snowflake

CHANNELS, ROLES, OVERWRITES = 50, 30, 2
AT_ONCE = 100
TOPIC = "Read the pinned messages before you post here."

_ids = count(snowflake())


async def servers(scale: Scale) -> Figures:
    """10,000 servers, each of 30 roles and 50 channels that have a topic and two overwrites."""
    total = scale(10_000)
    async with new_rig() as rig, rig.bot() as bot:
        discord = rig.discord
        visitor = Table.seat(discord).host
        await until(lambda: "Ready as" in bot.log)
        await visitor.ask("cards help")
        before = bot.megabytes
        for number in range(1, total + 1):
            server = Server(next(_ids))
            discord.gateway.dispatch(server, "GUILD_CREATE", _furnished(server, discord.bot))
            # Events are read in order, so an answer shows that those before it are in.
            while number % AT_ONCE == 0 and not await visitor.ask("cards help"):
                pass
        after = bot.megabytes
    yield noted("Memory in one server, before any picture is drawn", before, MB)
    yield noted(f"Memory in {total:,} servers", after, MB)
    yield noted("Memory a server", 1000 * (after - before) / total, "{:.0f} kB")


def _furnished(server: Server, bot: User) -> Json:
    roles = [
        {"id": str(next(_ids)), "name": f"Role {number}", "permissions": str(EVERYONE)}
        for number in range(1, ROLES)
    ]
    overwrites = [
        {"id": role["id"], "type": 0, "allow": str(EVERYONE), "deny": "0"}
        for role in roles[:OVERWRITES]
    ]
    channels = [
        {
            "id": str(next(_ids)),
            "type": 0,
            "name": f"channel-{number}",
            "position": number,
            "topic": TOPIC,
            "parent_id": str(next(_ids)),
            "last_message_id": str(next(_ids)),
            "permission_overwrites": overwrites,
        }
        for number in range(CHANNELS)
    ]
    bare = payloads.server(server, bot)
    return bare | {"roles": bare["roles"] + roles, "channels": channels}
