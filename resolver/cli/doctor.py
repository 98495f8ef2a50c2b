"""`resolver doctor`."""

from contextlib import closing
from itertools import chain
from pathlib import Path

import click

from resolver.check.loader import load_rulebook
from resolver.cli.common import config_option, required_config
from resolver.config.passwords import password
from resolver.daemon.mirrors import examine
from resolver.files import FileFaults
from resolver.forums import check_profile, connect
from resolver.forums.doctor import Doctor
from resolver.forums.snapshots import Snapshots
from resolver.forums.survey import printable
from resolver.locales import DEFAULT


@click.command()
@config_option
@click.option(
    "--post-to",
    type=click.IntRange(min=1),
    metavar="TOPIC",
    help="Post one test reply in the topic of this id, and read it back.",
)
@click.option(
    "--save",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIRECTORY",
    help="Save the pages seen, cleared of cookies and tokens, in a new or empty directory.",
)
def doctor(config_path: Path | None, post_to: int | None, save: Path | None) -> None:
    """Try the forum: login, sections, posts and the reply form. Then the beacon's mirrors."""
    settings = required_config(config_path)
    config = settings.forum
    check_profile(config)
    secret = password("forum", config.password_file)
    snapshots = Snapshots(_empty(save), secret) if save else None
    faults = 0
    with closing(connect(config, secret, on_response=snapshots)) as forum:
        findings = Doctor(forum, config, _language(settings.rules)).examine(post_to)
        for finding in chain(findings, examine(settings.beacon) if settings.beacon else ()):
            faults += finding.verdict == "fault"
            words = "\n      | ".join(map(printable, finding.words.splitlines()))
            click.echo(f"{finding.verdict:5} {finding.step}: {words}")
    if snapshots:
        click.echo(f"Saved {snapshots.count} pages in {save}. They hold names and posts.")
    click.echo(f"Faults: {faults}.")
    if faults:
        raise SystemExit(1)


def _language(rules: str) -> str:
    """The forum can be tried while the rulebook is still being written."""
    try:
        return load_rulebook(rules).locale
    except FileFaults:
        click.echo(
            f"note  rules: they have faults, so the locale is taken as {DEFAULT}. "
            "To see them, run: resolver check"
        )
        return DEFAULT


def _empty(directory: Path) -> Path:
    try:
        directory.mkdir(parents=True, exist_ok=True)
        if not any(directory.iterdir()):
            return directory
        problem = "is not empty"
    except OSError as error:
        problem = f"cannot be made: {error.strerror}"
    raise click.BadParameter(f"{directory} {problem}", param_hint="--save")
