"""The types that all the rest shares. It imports nothing of ours."""
