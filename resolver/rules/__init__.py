"""Rulebooks, dice, checks, fights and odds. No I/O but loading a rulebook."""
