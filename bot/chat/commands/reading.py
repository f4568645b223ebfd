"""Things to read: the rules, the score sheet, a record, stats and the leaderboard."""

import discord

from bot.chat.commands.seats import own_room
from bot.chat.gateway.assembly import App
from bot.chat.messages.reply import Reply
from bot.chat.screens import guides, scores
from bot.chat.screens.buttons import Tap
from bot.chat.screens.names import person_of
from bot.chat.screens.screen import Download, Screen
from bot.rooms.refusals import Refusal
from cards.games import GAMES, OCHO, Game
from render.terms import title
from render.words import phrase


def game_meant(app: App, reply: Reply, key: str | None, otherwise: Game = OCHO) -> Game:
    """The one named, or else the one being played here."""
    table = app.tables.live_in(reply.place.channel)
    return GAMES[key] if key else table.room.game if table else otherwise


async def turn_rulebook(app: App, reply: Reply, tap: Tap) -> None:
    await reply.update(guides.rules(GAMES[tap.detail], reply.say))


async def score(app: App, reply: Reply) -> None:
    _count_search(app, reply)
    here = await app.store.rooms.latest_in(reply.place, "live", "paused", "over")
    room = await (app.rooms.get(here) if here else own_room(app, reply))
    if room.match is None:
        raise Refusal(phrase("The cards have not been dealt yet."))
    await reply.private(scores.sheet(room, None, reply.say))


async def turn_sheet(app: App, reply: Reply, tap: Tap) -> None:
    await reply.update(scores.sheet(await app.rooms.get(tap.room), int(tap.detail), reply.say))


async def record(app: App, reply: Reply) -> None:
    _count_search(app, reply)
    found = await app.store.rooms.of_person(reply.who.id, "over", 1)
    if not found:
        raise Refusal(phrase("You have no finished match from the last 90 days. Play one first."))
    reply.require(("attach_files",))
    room = await app.rooms.get(found[0])
    text = await app.rooms.record(room, reply.say)
    file = Download(f"{room.game.key}-{room.code}.txt", text.encode())
    note = reply.say("Your last match of {game}. `ochos replay` reads it.", game=title(room.game))
    await reply.private(Screen(note, download=file))


async def stats(app: App, reply: Reply, player: discord.User | discord.Member | None) -> None:
    _count_search(app, reply)
    who = person_of(player, reply.place) if player else reply.who
    server, results = await app.store.servers.get(reply.place.server), app.store.results
    games = {
        game: (
            await results.stats(server, game, who.id),
            await results.recent_places(server, game, who.id),
        )
        for game in GAMES.values()
    }
    await reply.private(scores.stats(who.name, server.season, games, reply.say))


async def leaderboard(app: App, reply: Reply, key: str | None) -> None:
    server, results = await app.store.servers.get(reply.place.server), app.store.results
    sizes = {game: await results.ranked_count(server, game) for game in GAMES.values()}
    game = game_meant(app, reply, key, max(sizes, key=sizes.__getitem__))
    await reply.private(await _leaderboard(app, reply, game, 0))


async def turn_leaderboard(app: App, reply: Reply, tap: Tap) -> None:
    key, page = tap.detail.split()
    await reply.update(await _leaderboard(app, reply, GAMES[key], int(page)))


async def _leaderboard(app: App, reply: Reply, game: Game, page: int) -> Screen:
    _count_search(app, reply)
    server, results = await app.store.servers.get(reply.place.server), app.store.results
    size = scores.LEADERS_A_PAGE
    pages = scores.page_count(await results.ranked_count(server, game), size)
    page = min(page, pages - 1)
    leaders = await results.leaders(server, game, page * size, size)
    mine = await results.stats(server, game, reply.who.id)
    own = await results.rank(server, game, mine) if mine.rated_matches else None
    return scores.leaderboard(game, leaders, own, page, pages, app.avatars.get, reply.say)


def _count_search(app: App, reply: Reply) -> None:
    app.searches.use(reply.who.id, app.rooms.clock())
