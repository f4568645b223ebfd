"""Puts the Discord front end together, handing each part what it uses."""

from bot.background import Background
from bot.chat.commands.coaching import Coaching
from bot.chat.commands.daily import DailyDeal
from bot.chat.commands.finding import Finding
from bot.chat.commands.helping import Helping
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
from bot.chat.commands.slash.admin import add_admin_commands
from bot.chat.commands.slash.cards import add_cards_commands
from bot.chat.commands.slash.declaring import Slash
from bot.chat.commands.slash.games import add_game_command
from bot.chat.commands.starts import Starts
from bot.chat.commands.taps import Taps
from bot.chat.commands.tournaments import TournamentCommands
from bot.chat.gateway.client import Client
from bot.chat.gateway.events import EventRelay
from bot.chat.messages.answers.replies import Replies
from bot.chat.messages.board import Boards
from bot.chat.messages.daily_post import FIRST_LOOK, LOOK_EVERY, DailyPosts
from bot.chat.messages.hands import Hands
from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.messages.live.message import Shared
from bot.chat.messages.live.publisher import Publisher
from bot.chat.messages.notices import Notices
from bot.chat.messages.parts import Parts
from bot.chat.messages.pictures.avatars import Avatars
from bot.chat.messages.pictures.painter import Painter
from bot.chat.messages.pictures.ration import Ration
from bot.chat.messages.tables import Tables
from bot.chat.messages.threads import Threads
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
    rooms, tournaments, places = service.rooms, service.tournaments, client.places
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
    notices = Notices(publisher, places, service.people)
    parts = Parts(service, publisher, places, languages, avatars, notices)
    hands = Hands(parts)
    tables, boards = Tables(parts, hands), Boards(parts)
    rooms.listeners += hands.changed, tables.changed, boards.room_changed
    tournaments.listeners += boards.changed, hands.tournament_changed
    daily_posts = DailyPosts(parts)

    async def start_rounds() -> None:
        background.every(SWEEP_EVERY, hands.sweep)
        background.every(SWEEP_EVERY, publisher.clear_litter)
        background.every(LOOK_EVERY, daily_posts.look, first=FIRST_LOOK)

    client.before_connecting.append(start_rounds)

    replies = Replies(places, client.intake, publisher, service.restorer)
    playing = Playing(rooms, hands, tables, limit)
    openings, seats = Openings(parts, playing, tables), Seats(parts, playing, tables)
    own_match, sharing = OwnMatch(service, playing), Sharing(service, languages)
    reading, daily = Reading(service, sharing), DailyDeal(parts, playing, sharing)
    rankings, starts = Rankings(parts, daily, sharing), Starts(service.servers, clock)
    personal, helping = Personal(service.people, hands, notices), Helping(settings.support_url)
    moderation, finding = Moderation(parts, rankings, clock), Finding(parts)
    entering = TournamentCommands(parts, boards, hands, starts)

    slash = Slash(client.tree, replies)
    for game in GAMES.values():
        add_game_command(slash, game, openings)
    add_cards_commands(slash, seats, own_match, reading, rankings, personal, daily, helping)
    add_admin_commands(slash, moderation, entering, starts)
    with_buttons = (
        playing,
        Menu(service, personal, playing, helping, reading, finding),
        seats,
        openings,
        own_match,
        reading,
        rankings,
        personal,
        daily,
        Coaching(service, hands),
        entering,
        Organising(parts, starts),
        finding,
        moderation,
    )
    taps = Taps(replies, *(each.buttons for each in with_buttons))
    EventRelay(client, parts, taps, replies).listen()
    return Threads(client, parts, boards)
