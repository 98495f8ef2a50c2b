"""Kept for programs that import `resolver.rules.results`."""
