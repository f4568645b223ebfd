"""Puts the Discord front end together, handing each part what it uses."""

from bot.background import Background
from bot.chat.commands.coaching import Coaching
from bot.chat.commands.daily import DailyDeal
from bot.chat.commands.finding import Finding
from bot.chat.commands.helping import Helping
from bot.chat.commands.mentions import Mentions
from bot.chat.commands.menu import Menu
from bot.chat.commands.moderation import Moderation
from bot.chat.commands.opening import Openings
from bot.chat.commands.organising import Organising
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
from bot.chat.commands.starts import Starts
from bot.chat.commands.taps import Taps
from bot.chat.commands.tournaments import TournamentCommands
from bot.chat.gateway.client import Client
from bot.chat.gateway.events import EventRelay
from bot.chat.messages.answers.replies import Replies
from bot.chat.messages.board import BoardParts, Boards
from bot.chat.messages.daily_post import FIRST_LOOK, LOOK_EVERY, DailyPosts
from bot.chat.messages.hand import HandParts
from bot.chat.messages.hands import Hands
from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.messages.live.message import Shared
from bot.chat.messages.live.publisher import Publisher
from bot.chat.messages.notices import Notices
from bot.chat.messages.notifier import NotifierParts
from bot.chat.messages.pictures.avatars import Avatars
from bot.chat.messages.pictures.painter import Painter
from bot.chat.messages.pictures.ration import Ration
from bot.chat.messages.table import TableParts
from bot.chat.messages.tables import Tables
from bot.chat.messages.threads import Threads
from bot.chat.messages.welcome import Welcomes
from bot.chat.places.languages import Languages
from bot.clock import Clock
from bot.load import Load
from bot.scheduler import Scheduler
from bot.service import Service
from bot.settings import Settings
from cards.games import GAMES

SWEEP_EVERY = 60


def assemble(
    client: Client,
    service: Service,
    settings: Settings,
    painter: Painter,
    clock: Clock,
    load: Load,
    background: Background,
) -> Threads:
    """Returns the threads, which are for the director."""
    rooms, finder, opener, places = service.rooms, service.finder, service.opener, client.places
    people, tournaments = service.people, service.tournaments
    limit = GlobalLimit(settings.share)
    avatars = Avatars(client.downloads.fetch, client.gate, background)
    ration, timers = Ration(painter, client.gate, load, clock), Scheduler(background)
    shared = Shared(
        client.gate,
        painter,
        ration,
        client.card_emojis,
        client.command_links,
        timers,
        background,
        clock,
    )
    publisher = Publisher(client, places, service.state, limit, shared)
    languages = Languages(service.servers, places)
    notices = Notices(publisher, places, people)
    notifiers = NotifierParts(publisher, places, notices, people, service.state)
    hands = Hands(
        HandParts(publisher, avatars, notices, people, rooms, service.solo_results, tournaments),
        places,
    )
    tables = Tables(
        TableParts(
            publisher,
            places,
            languages,
            avatars,
            hands,
            notifiers,
            rooms,
            tournaments,
            service.state,
            service.upkeep,
        )
    )
    boards = Boards(
        BoardParts(publisher, places, languages, avatars, tournaments, service.servers, notifiers)
    )
    for subscriber in (hands.changed, tables.changed, boards.room_changed):
        rooms.subscribe(subscriber)
    tournaments.subscribe(boards.changed)
    tournaments.subscribe(hands.tournament_changed)
    daily_posts = DailyPosts(service.dailies, publisher, places, languages)

    async def start_rounds() -> None:
        background.every(SWEEP_EVERY, hands.sweep)
        background.every(SWEEP_EVERY, publisher.clear_litter)
        background.every(LOOK_EVERY, daily_posts.look, first=FIRST_LOOK)

    client.before_connecting.append(start_rounds)

    replies = Replies(places, client.intake, publisher, service.restorer)
    playing = Playing(rooms, hands, tables, limit)
    openings = Openings(rooms, opener, finder, people, playing, tables, places, limit)
    seats = Seats(rooms, finder, opener, service.limits.table_moves, playing, tables, places)
    own_match = OwnMatch(rooms, finder, playing)
    sharing = Sharing(service.shares, languages)
    reading = Reading(rooms, finder, service.results, tournaments, sharing)
    daily = DailyDeal(service.dailies, rooms, playing, avatars, sharing)
    coaching = Coaching(rooms, service.results, service.coach, people, hands)
    rankings = Rankings(service.results, daily, avatars, sharing)
    personal, helping = Personal(people, hands, notices), Helping(settings.support_url)
    moderation = Moderation(
        service.servers, rooms, finder, places, languages, publisher, rankings, clock
    )
    starts = Starts(service.servers, clock)
    tournament_commands = TournamentCommands(tournaments, boards, rooms, opener, starts, places)

    for game in GAMES.values():
        client.tree.add_command(game_command(game, replies, openings))
    client.tree.add_command(
        CardsCommands(replies, seats, own_match, reading, rankings, personal, daily, helping)
    )
    client.tree.add_command(Admin(replies, moderation, tournament_commands, starts))
    with_buttons = (
        playing,
        Menu(rooms, people, personal, playing, helping),
        seats,
        openings,
        own_match,
        reading,
        rankings,
        personal,
        daily,
        coaching,
        tournament_commands,
        Organising(tournaments, service.servers, opener, starts),
        Finding(rooms, service.servers, places, languages, publisher),
        moderation,
    )
    taps = Taps(replies, *(each.buttons for each in with_buttons))
    mentions = Mentions(publisher, service.servers, places, languages)
    welcomes = Welcomes(publisher, languages)
    EventRelay(client, taps, mentions, replies, publisher, service.upkeep, welcomes).listen()
    return Threads(client, publisher, places, languages, boards)
