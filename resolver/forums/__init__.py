"""Forums as the daemon sees them: the Forum protocol and a driver for each engine."""

from resolver.config import ForumConfig
from resolver.forums.drivers import Driver as Driver
from resolver.forums.engines import engine_of
from resolver.forums.http import OnResponse


def connect(config: ForumConfig, password: str, *, on_response: OnResponse | None = None) -> Driver:
    """Make the engine's driver, with no request yet. `on_response` sees every response."""
    return engine_of(config).connect(password, on_response)


def check_profile(config: ForumConfig) -> None:
    """Raise FileFaults with all that is wrong with the profile and its overrides. Offline."""
    engine_of(config)
