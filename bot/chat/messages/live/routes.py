"""How a live message is written: edited or posted anew, by a token or through its channel."""

from typing import NamedTuple

from bot.chat.faults import Fault
from bot.chat.messages.ids import made_at
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.live.copies import Copies
from bot.chat.messages.live.subject import Wanted
from bot.chat.messages.live.token import KeptPrivate, Token
from bot.chat.screens.screen import Screen
from bot.clock import Clock

MAX_AGE = 55 * 60
"""Discord rations edits to messages over an hour old, so a busy one is posted anew at this age."""
BUSY_EDITS, BUSY_WITHIN = 10, 60
"""So many edits in so many seconds make a message busy. Any other keeps its pins and links."""
COMEBACKS = 3
"""A deleted message comes back so many times untapped. Another bot may be deleting every copy."""
MOST_SPARES = 3


class Route(NamedTuple):
    """One way to write a message."""

    by: Token | Channel
    edits: int | None = None
    """The copy to edit, or None to post a new one."""
    news: str = ""


class Routes:
    def __init__(self, copies: Copies, clock: Clock) -> None:
        self.comebacks = COMEBACKS
        self.may_move = True
        """False once Discord has refused a new post, while the old copy can still be edited."""
        self._copies, self._clock = copies, clock
        self._spares: list[Token] = []
        """Tokens of other messages, which can post where the channel is shut."""
        self._below = 0
        self._edited_at: list[float] = []

    @property
    def token(self) -> Token | None:
        """A live token that edits the current copy."""
        tokens = filter(None, (self._copies.token, *self._spares))
        return next(
            (each for each in tokens if each.message == self._copies.id and each.live), None
        )

    def adopt(self, token: Token, *, tapped: bool = False) -> None:
        """Makes a token's message current. Of two, the newer stays unless this one was `tapped`."""
        if not tapped and self.token and token.message < self.token.message:
            self._copies.discard(token.message, token)
        else:
            self._below = 0 if self._below == self._copies.id else self._below
            self._copies.become(token.message, token)

    def offer(self, token: Token) -> None:
        if token.message == self._copies.id:
            self._copies.token = token
        elif token.message or not self._copies.channel:
            self._spares = [token, *self._spares][:MOST_SPARES]

    def move_below(self, message: int) -> None:
        self._below = max(self._below, message)

    def choose(self, wanted: Wanted, shown: Screen | None) -> Route | None:
        """Returns None if the screen is up already, or if there is no way to write it for now."""
        copies, screen = self._copies, wanted.screen
        token, channel, spare = self.token, copies.channel, self._spare
        if screen is None or wanted.news:
            untold = screen and wanted.news != copies.told
            return Route(channel, news=wanted.news) if channel and untold else None
        # A token is preferred, since it does not count against the global limit.
        editor, outdated = (token or channel) if copies.editable else None, screen != shown
        # Without a channel, a message goes to a new token while its own can still delete it.
        fading = not channel and token and token.dying and spare and spare.fresh
        # A post that is still in doubt is repeated, which is how its id is learnt.
        unsettled = (copies.id or 0) <= self._below or (channel and copies.doubt)
        should_move = self.may_move and (unsettled or fading or (outdated and self._old_and_busy))
        # A screen with nothing to tap is not worth a second message.
        worth_it = screen.rows and wanted.comes_back
        must_post = not copies.id or (worth_it and (should_move or (outdated and not editor)))
        if must_post and (poster := channel or spare) and (self.comebacks or copies.editable):
            return Route(poster)
        return Route(editor, copies.id) if outdated and editor else None

    def meanwhile(self, route: Route | None) -> Route | None:
        """Returns a way to keep the old copy current, while a new one cannot be posted."""
        token = self.token if route and not route.edits and self._copies.editable else None
        return token and Route(token, self._copies.id)

    async def write(self, route: Route, screen: Screen) -> bool:
        """Returns False if the message may show something else, such as an earlier try's post."""
        if route.edits:
            self._edited_at = [*self._edited_at[1 - BUSY_EDITS :], self._clock()]
            if isinstance(route.by, Token):
                await route.by.edit(screen)
            else:
                await route.by.edit(route.edits, screen)
            return True
        comes_back = self._copies.id is not None and not self._copies.editable
        if isinstance(route.by, Token):
            sure = await self._follow_up(route.by, screen)
        else:
            sure = await self._copies.post(route.by, screen, route.news)
        self.comebacks -= comes_back and not route.news
        self._edited_at = []
        return sure

    def give_up(self, route: Route, fault: Fault, *, pictured: bool) -> bool:
        """Does without the copy or the token that Discord refused, if that may help."""
        copies = self._copies
        if route.edits and fault in (Fault.MESSAGE_GONE, Fault.MESSAGE_FROZEN):
            copies.lose(route.edits)
            return True
        if fault is Fault.FORBIDDEN and not (route.edits or route.news):
            could_move, self.may_move = self.may_move and copies.editable, False
            if could_move:
                return True
        content_at_fault = fault is Fault.AUTOMOD or (pictured and fault is not Fault.TOKEN_DEAD)
        if isinstance(route.by, Channel) or (content_at_fault and not copies.channel):
            return False
        if not route.edits:
            route.by.spend()
            return True
        self._spares = [each for each in self._spares if each is not route.by]
        copies.token = None if copies.token is route.by else copies.token
        return True

    @property
    def _old_and_busy(self) -> bool:
        now, edits = self._clock(), self._edited_at
        busy = len(edits) == BUSY_EDITS and edits[0] > now - BUSY_WITHIN
        return busy and made_at(self._copies.id or 0) < now - MAX_AGE

    @property
    def _spare(self) -> Token | None:
        tokens = self._spares if self._copies.home else filter(None, [self._copies.token])
        return next((token for token in tokens if token.may_follow_up), None)

    async def _follow_up(self, spare: Token, screen: Screen) -> bool:
        public = self._copies.home is not None
        if not public:  # A hand is moved once only, since a repeat could leave a dead second copy.
            self._below = 0
        try:
            self.adopt(await spare.follow_up(screen, public=public))
        except KeptPrivate as hidden:
            spare.spend()
            self._copies.discard(hidden.token.message, hidden.token)
            return False
        return True
