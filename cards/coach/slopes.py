"""Rounds in 100 lost for each point of a gap, and by not going out. Written by tools/fitting.py."""

SLOPES = {
    "locos crowd": 1.47,
    "locos duel": 1.57,
    "ocho crowd": 1.28,
    "ocho duel": 1.25,
}
GOING_OUT = 26.42
