"""Where the systemd units keep each forum's files, for commands run outside them."""

import os
from pathlib import Path

CONFIGURATIONS = Path("/etc/resolver")
STATES = Path("/var/lib/resolver")


def enter_instance(config: Path) -> Path:
    """Let a command see what the service sees, if `config` is a service's file or its name."""
    named = CONFIGURATIONS / config
    if len(config.parts) == 1 and not config.is_file() and named.is_dir():
        config = named / "config.yaml"
    folder = Path(os.path.realpath(config.parent))
    if folder.parent == CONFIGURATIONS.resolve():
        os.environ.setdefault("STATE_DIRECTORY", str(STATES / folder.name))
        os.environ.setdefault("CREDENTIALS_DIRECTORY", str(folder))
    return config
