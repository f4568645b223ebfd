"""Puts the Discord front end together, handing each part what it uses."""

from bot.background import Background
from bot.chat.commands.coaching import Coaching
from bot.chat.commands.daily import DailyDeal
from bot.chat.commands.game_night import GameNight
from bot.chat.commands.mentions import Mentions
from bot.chat.commands.moderation import Moderation
from bot.chat.commands.opening import Openings
from bot.chat.commands.own_match import OwnMatch
from bot.chat.commands.personal import Personal
from bot.chat.commands.playing import Playing
from bot.chat.commands.rankings import Rankings
from bot.chat.commands.reading import Reading
from bot.chat.commands.seats import Seats
from bot.chat.commands.sharing import Sharing
from bot.chat.commands.slash.admin import Admin
from bot.chat.commands.slash.cards import CardsCommands
from bot.chat.commands.slash.games import game_command
from bot.chat.commands.taps import Taps
from bot.chat.gateway.client import Client
from bot.chat.gateway.events import EventRelay
from bot.chat.messages.answers.replies import Replies
from bot.chat.messages.hands import Hands
from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.messages.notice import DirectNotices
from bot.chat.messages.pictures.avatars import Avatars, download
from bot.chat.messages.pictures.picture import PictureRation
from bot.chat.messages.table.maker import TableMaker
from bot.chat.messages.tables import Tables
from bot.chat.messages.threads import Threads
from bot.chat.messages.tournament.boards import Boards
from bot.clock import Clock
from bot.load import Load
from bot.service import Service
from cards.games import GAMES


def assemble(
    client: Client, service: Service, share: float, clock: Clock, load: Load, background: Background
) -> list[Tables | Boards]:
    """`share` is this process's part of the bot's requests. What is returned must be closed."""
    rooms, finder, opener, places = service.rooms, service.finder, service.opener, client.places
    limit, avatars = GlobalLimit(share), Avatars(download, background)
    hands = Hands(service.people, service.epilogues, client.card_emojis, avatars, background)
    maker = TableMaker(
        client=client,
        places=places,
        limit=limit,
        ration=PictureRation(load),
        avatars=avatars,
        hands=hands,
        direct=DirectNotices(client, rooms, service.people, limit, clock),
        servers=service.servers,
        people=service.people,
        notes=service.notes,
        clock=clock,
        background=background,
    )
    tables = Tables(maker, places, hands, service.notes, service.upkeep)
    rooms.subscribe(hands.changed)
    rooms.subscribe(tables.changed)
    client.before_connecting.append(hands.start_sweeping)
    tournaments, threads = service.tournaments, Threads(client, limit)
    boards = Boards(
        tournaments, service.servers, places, maker.channel, threads, avatars.get, clock, background
    )
    tournaments.subscribe(boards.changed)
    rooms.subscribe(boards.room_changed)

    replies = Replies(places, tables, service.restorer, clock, background)
    playing = Playing(rooms, hands, tables, limit)
    openings = Openings(rooms, opener, finder, playing, tables, places, limit)
    seats = Seats(finder, opener, service.limits.table_moves, playing, tables)
    own_match = OwnMatch(rooms, finder, playing, tables)
    sharing = Sharing(service.shares, places)
    reading = Reading(rooms, finder, service.results, sharing)
    daily = DailyDeal(service.dailies, rooms, playing, avatars, sharing)
    coaching = Coaching(rooms, service.results, service.coach, service.people, hands)
    rankings = Rankings(service.results, daily, avatars, sharing)
    personal = Personal(service.people, hands)
    moderation = Moderation(service.servers, rooms, finder, tables, rankings, clock)
    game_night = GameNight(tournaments, service.rooms, opener, clock)

    for game in GAMES.values():
        client.tree.add_command(game_command(game, replies, openings))
    client.tree.add_command(
        CardsCommands(replies, seats, own_match, reading, rankings, personal, daily)
    )
    client.tree.add_command(Admin(replies, moderation, game_night))
    with_buttons = (
        playing,
        openings,
        own_match,
        reading,
        rankings,
        personal,
        daily,
        coaching,
        game_night,
        moderation,
    )
    taps = Taps(replies, *(each.buttons for each in with_buttons))
    mentions = Mentions(client, service.servers, places, limit, clock)
    EventRelay(client, taps, mentions, replies, tables, boards, service.upkeep).listen()
    return [tables, boards]
