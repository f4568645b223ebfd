"""The daily deal's result, the card that shares it, and the day's leaderboard."""

from bot.chat.screens.buttons import On, Tap, tap
from bot.chat.screens.names import escaped, moment
from bot.chat.screens.screen import GOLD, Button, Picture, Screen, Style, lines, small
from bot.chat.screens.table import Avatars
from bot.rooms.daily import SEAT, DailyBoard, DailyScore, date_of, game_of
from bot.rooms.options import Daily
from bot.rooms.results import SoloResult
from bot.rooms.view import RoomView
from render.pictures import draw_daily, draw_standings
from render.players import Player, Rank
from render.seats import told_apart
from render.story import aim
from render.terms import title
from render.words import Words, dotted

BESIDE_A_RESULT = 3
IN_TEXT = 10


def result(room: RoomView, daily: Daily, solo_result: SoloResult, say: Words) -> Screen:
    board = solo_result.daily_board
    own = board and board.own
    text = lines(
        f"### {_heading(daily.day, say)}",
        f"**{_against_par(room, daily, say)}**",
        small(f"{aim(room.game, say)} {say('Par is what the hard house scored in your seat.')}"),
        own and streak(own.streak, say),
        *(_others(board, own, say) if board and own else ()),
        say("`/cards daily`: three rounds, with the same deals for everyone")
        if solo_result.day_is_over
        else say("The next deal comes {when}.", when=moment(daily.ends)),
    )
    buttons = [Button(say("Review"), tap(room, On.OTHER, "review"))]
    if own:
        buttons.insert(0, Button(say("Share"), tap(room, On.OTHER, "share-daily"), Style.GO))
    if solo_result.yesterday:
        earlier = Tap(solo_result.yesterday, 0, On.OTHER, "review")
        buttons.append(Button(say("Review yesterday's"), earlier))
    return Screen(text, (tuple(buttons),), accent=GOLD)


def shared(room: RoomView, daily: Daily, own: DailyScore, avatars: Avatars, say: Words) -> Screen:
    """Builds a result to post in public, which gives no card away."""
    news = [
        dotted(say.plural("{n} point", "{n} points", own.score), say("par {par}", par=daily.par)),
        streak(own.streak, say),
    ]
    picture = Picture.of(
        ". ".join([_heading(daily.day, say), own.person.name, *news]),
        draw_daily,
        room.game,
        say.date(date_of(daily.day)),
        _player(own, own.person.name, avatars),
        tuple(points[SEAT] for points in room.sheet),
        daily.par,
        own.streak,
        say,
    )
    invitation = small(say("Play the same deals with `/cards daily`."))
    full_text = lines(f"### {_heading(daily.day, say)}", *news, invitation)
    return Screen(invitation, (), picture, GOLD, full_text=full_text)


def leaderboard(board: DailyBoard, avatars: Avatars, say: Words) -> Screen:
    game, heading = game_of(board.day), _heading(board.day, say)
    if not board.best:
        nobody = say("Nobody here has finished today's deal. Be the first, with `/cards daily`.")
        return Screen(lines(f"### {heading}", nobody), accent=GOLD)
    names = told_apart(each.person for each in board.best)
    ranks = tuple(
        Rank(each.place, _player(each, names[each.person.id], avatars), str(each.score))
        for each in board.best
    )
    text = lines(
        f"### {heading}",
        small(aim(game, say)),
        *_listed(board, IN_TEXT, say),
        None if board.own else small(say("Play the same deals with `/cards daily`.")),
    )
    alt = ". ".join(f"#{rank.place} {rank.player.name}, {rank.score}" for rank in ranks)
    picture = Picture.of(alt, draw_standings, game, say("Daily deal"), ranks, say)
    return Screen(text, (), picture, GOLD)


def _heading(day: int, say: Words) -> str:
    return dotted(say("Daily deal"), say.date(date_of(day)), title(game_of(day)))


def _against_par(room: RoomView, daily: Daily, say: Words) -> str:
    score, par = room.table.totals[SEAT], daily.par
    if score == par:
        return say("You scored {score}, level with par.", score=score)
    if (score > par) == room.game.winner_collects:
        return say("You scored {score}, and beat the par of {par}!", score=score, par=par)
    return say("You scored {score}, against a par of {par}.", score=score, par=par)


def streak(days: int, say: Words) -> str:
    return say.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", days)


def _others(board: DailyBoard, own: DailyScore, say: Words) -> list[str]:
    if board.players == 1:
        return [say("You are the first here to finish it.")]
    place = say("You are #{place} of {players} here:", place=own.place, players=board.players)
    return [place, *_listed(board, BESIDE_A_RESULT, say)]


def _listed(board: DailyBoard, most: int, say: Words) -> list[str]:
    """Lists the `most` best scores, and the asker's own."""
    scores = list(dict.fromkeys(filter(None, (*board.best[:most], board.own))))
    names = told_apart(each.person for each in scores)
    return [
        dotted(
            f"#{each.place} {escaped(names[each.person.id])}",
            say.plural("{n} point", "{n} points", each.score),
        )
        for each in scores
    ]


def _player(score: DailyScore, name: str, avatars: Avatars) -> Player:
    return Player(name, score.person.username, avatars(score.person.avatar))
