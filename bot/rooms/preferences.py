"""What people have decided for themselves."""

from typing import NamedTuple


class Preferences(NamedTuple):
    pings: bool = True
    text_only: bool = False
    dm: bool = False
    """Turn notices come as direct messages."""
    draw_for_me: bool = False
    """The bot makes a draw that is their only move."""
