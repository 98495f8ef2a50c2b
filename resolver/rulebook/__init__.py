"""The rulebook's format, and the bundled rulebooks."""
