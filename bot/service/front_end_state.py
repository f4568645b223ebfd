"""The one part of the store that a front end uses itself: what it must remember of its messages."""

from bot.store.messages import Doubt, MessageName, MessageStore, Posted

FrontEndState = MessageStore

__all__ = ["Doubt", "FrontEndState", "MessageName", "Posted"]
