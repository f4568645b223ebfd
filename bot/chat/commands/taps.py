"""From a tap to its answer."""

from bot.chat.commands import BUTTONS
from bot.chat.commands.room_buttons import ON_LOBBY, WITH_HAND, Act, unknown_button
from bot.chat.gateway.assembly import App
from bot.chat.messages.reply import Reply, refusal_text
from bot.chat.screens.buttons import On, Tap
from bot.chat.screens.names import escaped_names
from bot.rooms.refusals import Refusal
from bot.rooms.room import Room
from bot.store.errors import Unavailable
from cards.moves import IllegalMove
from render.fouls import explain


async def answer_tap(app: App, reply: Reply, custom_id: str) -> None:
    tap = Tap.read(custom_id)
    if tap and tap.action in BUTTONS:
        return await BUTTONS[tap.action](app, reply, tap)
    if tap is None or not (tap.action in WITH_HAND or tap.action in ON_LOBBY):
        raise unknown_button()
    room = await app.rooms.get(tap.room)
    if tap.on is On.TABLE:
        _tidy(app, reply, room)
    with app.hands.tapped(room, reply) as held:
        act = Act(app, reply, tap, room, held)
        if tap.action in ON_LOBBY:
            await ON_LOBBY[tap.action](act)
            return await _lend_token(act)
        await _play(act)
        try:
            if tap.on is On.HAND:
                return await app.hands.update(held, reply)
            table = app.tables.of(room.id, reply.place.channel)
            shut = table and not table.channel.reachable
            if tap.on is On.TABLE and (shut or app.tables.limit.pressed):
                await _lend_token(act)
            return await app.hands.send(held, reply)
        finally:
            app.offer_token(held.room, reply)


async def _play(act: Act) -> None:
    """A seated player's refusal goes on their hand. Anyone else's is raised."""
    held, say = act.hand, act.reply.say
    held.wild, held.notice = None, ""
    try:
        room = await act.app.door.wake(act.room, act.reply.who, act.reply.parent_channel)
        held.follow(await WITH_HAND[act.tap.action](act._replace(room=room)))
    except IllegalMove as illegal:
        names = escaped_names(held.room, say)
        held.notice = explain(illegal.foul, held.room.table_view(), names, say)
    except (Refusal, Unavailable) as error:
        seated = held.room.seat_of(act.reply.who.id) is not None
        if act.tap.on is not On.HAND and (not seated or held.room.phase != "playing"):
            raise
        held.notice = refusal_text(error, say) if seated else ""


async def _lend_token(act: Act) -> None:
    """Answers without a word, so that the tap's token can edit the table."""
    token = await act.reply.acknowledge()
    table = act.app.tables.of(act.room.id, act.reply.place.channel)
    if table and table.message.id and token.message < table.message.id:
        table.discard(token.message, token)
    elif table:
        table.offer(token)


def _tidy(app: App, reply: Reply, room: Room) -> None:
    """A crash between posting a table and deleting the old one leaves both."""
    table, tapped = app.tables.of(room.id, reply.place.channel), reply.interaction.message
    if table and table.message.id and tapped and tapped.id < table.message.id:
        table.discard(tapped.id)
