"""Mentioning the bot."""


async def mention(hall, actor, channel=None, **options):
    await actor.send(channel or hall.channel, f"<@{hall.bot.user.id}> hello?", **options)


async def test_a_mention_is_answered_once_a_minute_in_a_channel_and_to_a_person(hall):
    ana, other = hall.person("Ana").actor, hall.server.create_text_channel("other")
    await mention(hall, ana)
    await mention(hall, hall.person("Ben").actor)
    await mention(hall, ana, other)
    (line,) = hall.public()
    assert "`/ocho`" in line and not hall.public(other)
    await hall.wait(61)
    await mention(hall, ana)
    assert len(hall.public()) == 2


async def test_chat_replies_everyone_and_other_bots_get_no_answer(hall):
    ana = hall.person("Ana")
    await ana.type("ocho")
    await mention(hall, ana.actor, reply_to=hall.channel.history()[-1])
    await ana.actor.send(hall.channel, "hello")
    await ana.actor.send(hall.channel, "@everyone cards?")
    await mention(hall, hall.server.add_member(hall.sim.create_user("echo", bot=True)))
    assert len(hall.public()) == 1


async def test_a_mention_where_games_are_not_allowed_points_to_where_they_are(hall):
    games, mod = hall.server.create_text_channel("games"), hall.person("Mod", moderator=True)
    await mod.type("cards-admin channels", action="allow", channel=games)
    await mention(hall, mod.actor)
    assert games.mention in hall.public()[-1]
