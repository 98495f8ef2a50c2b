"""`resolver init`."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from resolver.cli.common import DEFAULT_CONFIG, config_option
from resolver.config import ENGINES, ForumConfig
from resolver.config.passwords import password
from resolver.files import Document, FileFaults
from resolver.forums import survey
from resolver.locales import DEFAULT, locales
from resolver.rulebook.bundled import bundled_rulebook


@click.command()
@click.argument("url")
@config_option
@click.option("--username", metavar="NAME", help="The forum account that will post the replies.")
@click.option("--sections", metavar="IDS", help="The sections to watch, such as 4,7.")
@click.option(
    "--engine",
    metavar="NAME",
    help=f"{', '.join(ENGINES)}, or a profile's path. Default: recognise.",
)
@click.option(
    "--locale",
    "language",
    type=click.Choice(locales()),
    help="The language of the game. Default: the board's.",
)
def init(
    url: str,
    config_path: Path | None,
    username: str | None,
    sections: str | None,
    engine: str | None,
    language: str | None,
) -> None:
    """Look at the board at URL and write a configuration for it.

    With the forum password set it logs in, and so lists the members' sections too.
    """
    path = config_path or DEFAULT_CONFIG
    if os.path.lexists(path):
        raise FileFaults([f"{path}: already exists. Name a new file with --config"])
    if engine and not engine.isalnum():
        engine = str(Path(engine).absolute())
    config = _checked(
        url=url if "://" in url else f"https://{url}",
        engine=engine or ENGINES[0],
        username=username or "?",
        sections=sections or 1,
    )
    config = config if engine else survey.recognise(config)
    click.echo(f"Engine: {config.engine}")
    config = _checked(**dict(config) | {"username": username or _ask("--username", "Account")})
    secret = None
    with suppress(FileFaults):
        secret = password("forum", None)
    titles = survey.sections(config, secret)
    click.echo(f"Sections that {'the account' if secret else 'a guest'} sees: {len(titles)}")
    for number, title in titles.items():
        click.echo(f"{number:5}  {survey.printable(title)}")
    config = _checked(**dict(config) | {"sections": sections or _ask("--sections", "Ids to watch")})
    if unlisted := [str(number) for number in config.sections if number not in titles]:
        click.echo(f"Not in that list: {', '.join(unlisted)}. `resolver doctor` will try them.")
    language, why = (language, "as --locale asks") if language else survey.language(config, titles)
    rules = "classic" if language == DEFAULT else f"classic-{language}"
    click.echo(f"Rules: {rules}, {why}.")
    order = bundled_rulebook(rules).order("scene", "...")
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(survey.configuration(config, titles, rules, order))
    except OSError as error:
        raise FileFaults([f"{path}: cannot be written: {error.strerror}"]) from None
    click.echo(f"Wrote {path}. With the password set, post a test reply in a watched topic:")
    click.echo(f"  resolver doctor --config {path} --post-to TOPIC")


def _checked(**settings: Any) -> ForumConfig:
    return Document("resolver init", settings).validate(ForumConfig)


def _ask(option: str, question: str) -> str:
    try:
        return str(click.prompt(question))
    except click.Abort:
        raise click.UsageError(f"No answer. Give {option}.") from None
