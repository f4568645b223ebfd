"""The daily deal's terms, its result, the card that shares it, and the day's leaderboard."""

from bot.chat.screens import parts, results
from bot.chat.screens.buttons import On, Tap, roomless, tap
from bot.chat.screens.names import escaped, escaped_names, moment
from bot.chat.screens.screen import GOLD, Button, Control, Picture, Row, Screen, Style, lines, small
from bot.chat.screens.table import Avatars
from bot.rooms.daily import (
    ROUNDS,
    SEAT,
    DailyBoard,
    DailyNews,
    DailyRecord,
    DailyScore,
    date_of,
    game_of,
    lead,
    total,
)
from bot.rooms.options import Daily
from bot.rooms.seat import Person, told_apart
from bot.rooms.stats import SoloResult
from bot.rooms.view import RoomView
from render.advice import accuracy_text
from render.news import Teller
from render.pictures import draw_daily, draw_standings
from render.players import Player, Rank
from render.story import aim
from render.terms import title
from render.words import Words, dotted, phrase

BESIDE_A_RESULT = 3
IN_TEXT = 10
_LATE = phrase(
    "You scored {score} after the day had ended, so it has no place and does not count against par."
)


def is_scored(room: RoomView) -> bool:
    return room.options.daily is not None and len(room.sheet) == ROUNDS


def terms(daily: Daily, say: Words) -> str:
    """They are shown until the player's first move."""
    return lines(
        say("**One try, and no clock.** Par is {par}.", par=daily.par),
        small(_explained(daily, say)),
    )


def scoring(daily: Daily, say: Words) -> str:
    return dotted(
        say("Daily deal"), say("par {par}", par=daily.par), _aim(daily.day, daily.net, say)
    )


def so_far(room: RoomView, daily: Daily, say: Words) -> str:
    return lines(
        say(
            "**Your score so far: {score}.** Par is {par}.", score=total(room.sheet), par=daily.par
        ),
        small(_aim(daily.day, daily.net, say)),
    )


def result(
    room: RoomView, daily: Daily, solo_result: SoloResult, say: Words, *, in_words: bool = False
) -> Screen:
    board, record, accuracy = (
        solo_result.daily_board,
        solo_result.daily_record,
        solo_result.accuracy,
    )
    own, score, late = board and board.own, total(room.sheet), room.since >= daily.ends
    last_round = room.table._replace(winners=())  # A daily is played against par, not for a medal.
    text = lines(
        f"### {_heading(daily.day, say)}",
        f"**{say(_LATE, score=score) if late else _against_par(daily, score, say)}**",
        small(_explained(daily, say)),
        small(dotted(*Teller(room, say, in_words=in_words, escape=escaped).ending())),
        *map(small, results.scores(last_round, escaped_names(room, say), say, in_words=in_words)),
        None if accuracy is None else accuracy_text(accuracy, say),
        *(record_lines(record, say) if record else ()),
        *(_others(board, own, say) if board and own else ()),
        None
        if solo_result.day_is_over
        else say("The next deal comes {when}.", when=moment(daily.ends)),
    )
    buttons: list[Control] = [Button(say("Review"), tap(room, On.OTHER, "review"))]
    if own:
        buttons.insert(0, Button(say("Share"), tap(room, On.OTHER, "share-daily"), Style.GO))
    if solo_result.yesterday:
        earlier = Tap(solo_result.yesterday, 0, On.OTHER, "review")
        buttons.append(Button(say("Review yesterday's"), earlier))
    if solo_result.day_is_over:
        buttons += play(say)
    return Screen(text, (tuple(buttons),), accent=GOLD)


def card(room: RoomView, who: Person, streak: int, avatars: Avatars, say: Words) -> Picture:
    """It sets a score beside par, and gives no card away."""
    daily = room.options.daily
    assert daily is not None
    return Picture.of(
        ". ".join([_heading(daily.day, say), who.name, *_in_brief(room, daily, streak, say)]),
        draw_daily,
        room.game,
        say.date(date_of(daily.day)),
        _player(who, who.name, avatars),
        tuple(points[SEAT] for points in room.sheet),
        daily.par,
        streak,
        say,
    )


def shared(
    room: RoomView,
    daily: Daily,
    own: DailyScore,
    accuracy: int | None,
    avatars: Avatars,
    say: Words,
) -> Screen:
    played = "" if accuracy is None else accuracy_text(accuracy, say)
    news = _in_brief(room, daily, own.streak, say)
    full_text = lines(f"### {_heading(daily.day, say)}", *news, played)
    picture = card(room, own.person, own.streak, avatars, say)
    return Screen(played, (), picture, GOLD, full_text=full_text)


def play(say: Words) -> Row:
    """Whoever taps it gets the deal of the day on which they tap."""
    return (Button(say("daily|Play"), roomless("daily"), Style.GO),)


def yesterday(news: DailyNews, say: Words) -> Screen:
    board, names = news.board, told_apart(news.people)
    best = (
        dotted(
            _line(each, names[each.person.id], say),
            None if accuracy is None else accuracy_text(accuracy, say),
        )
        for each, accuracy in zip(board.best, news.accuracies, strict=True)
    )
    text = lines(
        f"### {_heading(board.day + 1, say)}",
        say("Yesterday's best, at {game}:", game=title(game_of(board.day))),
        *best,
        _also_placed(board.best, board.best[-1], say),
        say.plural(
            "🔥 This server has played for {n} day.",
            "🔥 This server has played for {n} days running.",
            news.days_running,
        ),
    )
    return Screen(text, (play(say),), accent=GOLD)


def leaderboard(board: DailyBoard, avatars: Avatars, say: Words) -> Screen:
    game, heading = game_of(board.day), _heading(board.day, say)
    if not board.best:
        nobody = say("Nobody here has finished today's deal.")
        return Screen(lines(f"### {heading}", nobody), (play(say),), accent=GOLD)
    names = told_apart(each.person for each in board.best)
    ranks = tuple(
        Rank(each.place, _player(each.person, names[each.person.id], avatars), str(each.score))
        for each in board.best
    )
    text = lines(
        f"### {heading}", small(_aim(board.day, board.net, say)), *_listed(board, IN_TEXT, say)
    )
    alt = ". ".join(f"#{rank.place} {rank.player.name}, {rank.score}" for rank in ranks)
    picture = Picture.of(alt, draw_standings, game, say("Daily deal"), ranks, say)
    return Screen(text, () if board.own else (play(say),), picture, GOLD)


def record_lines(record: DailyRecord, say: Words) -> list[str]:
    streaks = dotted(
        _streak(record.streak, say) if record.streak else None,
        say.plural("Best streak: {n} day", "Best streak: {n} days", record.best_streak),
    )
    against_par = say(
        "Against par: beaten {beaten}, matched {matched}, missed {missed}",
        beaten=record.beaten,
        matched=record.matched,
        missed=record.missed,
    )
    return [streaks, against_par] if record.beaten + record.matched + record.missed else [streaks]


def _heading(day: int, say: Words) -> str:
    return dotted(say("Daily deal"), say.date(date_of(day)), title(game_of(day)))


def _aim(day: int, net: bool, say: Words) -> str:
    if net:
        return say("You score the points that you win, less those left in your hand.")
    return aim(game_of(day), say)


def _explained(daily: Daily, say: Words) -> str:
    par = say("Par is what the hard house scored in your seat.")
    return f"{_aim(daily.day, daily.net, say)} {par}"


def _against_par(daily: Daily, score: int, say: Words) -> str:
    if score == daily.par:
        return say("You scored {score}, level with par.", score=score)
    if lead(daily, score) > 0:
        return say("You scored {score}, and beat the par of {par}!", score=score, par=daily.par)
    return say("You scored {score}, and missed the par of {par}.", score=score, par=daily.par)


def _in_brief(room: RoomView, daily: Daily, streak: int, say: Words) -> list[str]:
    score = say.plural("{n} point", "{n} points", total(room.sheet))
    return [dotted(score, say("par {par}", par=daily.par)), *[_streak(streak, say)] * (streak > 0)]


def _streak(days: int, say: Words) -> str:
    return say.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", days)


def _others(board: DailyBoard, own: DailyScore, say: Words) -> list[str]:
    if board.players == 1:
        return [say("You are the first here to finish it.")]
    place = say("You are #{place} of {players} here:", place=own.place, players=board.players)
    return [place, *_listed(board, BESIDE_A_RESULT, say)]


def _listed(board: DailyBoard, most: int, say: Words) -> list[str]:
    """Lists the `most` best places, in twice as many lines at most, and the asker's own."""
    best = [each for each in board.best[: 2 * most] if each.place <= most]
    scores = list(dict.fromkeys(filter(None, (*best, board.own))))
    names = told_apart(each.person for each in scores)
    listed = [_line(each, names[each.person.id], say) for each in scores]
    return [*listed, *filter(None, [_also_placed(scores, best[-1], say)])]


def _also_placed(listed: list[DailyScore], last: DailyScore, say: Words) -> str | None:
    shown = sum(each.place == last.place for each in listed)
    return parts.also_placed([last.place] * last.level, shown, say)


def _line(score: DailyScore, name: str, say: Words) -> str:
    points = say.plural("{n} point", "{n} points", score.score)
    return dotted(f"#{score.place} {escaped(name)}", points)


def _player(who: Person, name: str, avatars: Avatars) -> Player:
    return Player(name, who.username, avatars(who.avatar))
