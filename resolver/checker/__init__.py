"""The page on which a player checks a reply's dice. It is one file, and asks no server."""
