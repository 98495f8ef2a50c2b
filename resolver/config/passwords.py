"""Where passwords come from."""

import os
from pathlib import Path
from typing import Literal

from resolver.files import FileFaults, read_text


def password(which: Literal["forum", "desk"], file: Path | None) -> str:
    """Find a password in the environment, the configured file or systemd's credentials."""
    variable = f"RESOLVER_{which.upper()}_PASSWORD"
    if found := os.environ.get(variable):
        return found
    if file is None and (credentials := os.environ.get("CREDENTIALS_DIRECTORY")):
        credential = Path(credentials, f"{which}_password")
        file = credential if credential.exists() else None
    if file and (found := read_text(file).strip("\n")):
        return found
    raise FileFaults(
        [
            f"{which}.password_file: no {which} password is set. Put it in {variable}, in a file "
            f"named by this key, or in the systemd credential {which}_password"
        ]
    )
