"""A daemon that referees dice on play-by-post forums."""
