import discord
from simcord.backend.models import Overwrite


async def test_in_a_voice_channels_chat_it_is_connect_that_is_asked_for(hall):
    voice = hall.server.create_voice_channel("Lounge")
    shut = Overwrite(hall.sim.backend.bot_user.id, 1, deny=discord.Permissions(connect=True).value)
    with hall.sim.as_the_bot():
        hall.sim.backend.set_overwrite(voice.id, shut)
    answer = await hall.person("Ana", voice).type("ocho")
    assert "**Connect**" in answer and "Send Messages" not in answer
