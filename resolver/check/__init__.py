"""Loads a GM's rulebook, and finds all that is wrong with it."""
