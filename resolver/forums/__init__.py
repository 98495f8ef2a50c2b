"""Forums as the daemon sees them: the Forum protocol and a driver for each engine."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from resolver.config import ForumConfig
    from resolver.forums.http import OnResponse
    from resolver.forums.protocol import Forum


def connect(config: ForumConfig, password: str, *, on_response: OnResponse | None = None) -> Forum:
    """Make the engine's driver, with no request yet. `on_response` sees every response."""
    # Each driver is imported only when wanted, to keep the daemon's memory small.
    if config.engine == "mybbru":
        from resolver.forums.mybbru.driver import MybbRu

        return MybbRu(config, password, on_response)
    raise ValueError(f"no driver for the engine {config.engine}")
