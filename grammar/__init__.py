"""The grammar of a roll tag, shipped as `resolver.grammar`."""
