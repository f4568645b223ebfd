"""`ochos demo`: the real bot on a simulated server, played in a browser."""

from bot.demo.process import run_demo

__all__ = ["run_demo"]
