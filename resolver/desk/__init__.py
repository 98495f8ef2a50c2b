"""The GM's web pages."""
