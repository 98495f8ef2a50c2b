"""`resolver demo`"""

import logging
import signal
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from resolver.button import snippet
from resolver.cli.common import config_option, require_linux
from resolver.cli.output import echo
from resolver.config import CHECKER_PATH, KeysConfig
from resolver.config.beacon import BeaconConfig
from resolver.daemon.daemon import Daemon
from resolver.daemon.line import Line
from resolver.daemon.logs import start_logging
from resolver.desk.server import serving
from resolver.forums import connect
from resolver.locales import DEFAULT, Locale, locale, locales
from resolver.practice import demo as clan
from resolver.practice.board import Board
from resolver.practice.wording import story
from resolver.replies.markup import render
from resolver.store.store import Store

PORT = click.IntRange(0, 65535)


@click.command()
@click.option("--port", type=PORT, default=0, help="The forum's. Default: any free one.")
@click.option("--desk-port", type=PORT, default=0, help="The desk's. Default: any free one.")
@click.option("--once", is_flag=True, help="Exit once the first hunt is answered.")
@click.option(
    "--locale",
    "language",
    type=click.Choice(locales()),
    default=DEFAULT,
    show_default=True,
    help="The language of the forum, its game and the desk.",
)
@click.option("--beacon", is_flag=True, help="Mix a practice beacon into new rolls.")
@config_option
def demo(
    port: int, desk_port: int, once: bool, language: str, beacon: bool, config_path: Path | None
) -> None:
    """Try it all on a practice forum on this machine. Nothing is kept."""
    require_linux()
    start_logging(logging.WARNING)
    with ExitStack() as stack:
        board = stack.enter_context(Board(language).start(port=port))
        folder = Path(stack.enter_context(TemporaryDirectory()))
        config = clan.furnish(board, folder, desk_port)
        store = stack.enter_context(Store.open(config.data_dir))
        forum = stack.enter_context(closing(connect(config.forum, story(language)["password"])))
        daemon = Daemon(config, store, forum)
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: daemon.stopping.set())
        board.footer_html = snippet(daemon.game.book)
        chain = _practice_beacon(stack) if beacon else None
        config = config.model_copy(update={"beacon": chain})
        desk = stack.enter_context(serving(config, clan.DESK_PASSWORD, lambda: daemon.game.book))
        # The keys posts link to the desk's checker, whose port is known only now.
        keys = KeysConfig(checker_url=desk + CHECKER_PATH)
        config = daemon.config = config.model_copy(update={"keys": keys})
        _recall(clan.play_past(board, store, config), locale(language))
        if chain:  # only now, since the story's past weeks had none
            daemon.line = Line(daemon.game, chain)
        daemon.turn()
        topic_url = _first_hunt(board, daemon)
        if once:
            return
        echo(f"The practice forum:  {topic_url}")
        echo("    Log in as any cat with one click, and post a tag.")
        echo("    To check an older roll's dice, follow the link in the topic of keys.")
        echo(f"The GM's desk:       {desk}")
        echo(f"    Password: {clan.DESK_PASSWORD}. It holds a few weeks of play to review.")
        echo("Ctrl-C stops the demo.")
        with daemon.running(daemon.tick):
            daemon.stopping.wait()


def _practice_beacon(stack: ExitStack) -> BeaconConfig:
    from resolver.practice.beacon import Beacon  # it loads the library that signs

    echo("New rolls wait a few seconds for a practice beacon, which stands in for drand.\n")
    return BeaconConfig.model_validate(stack.enter_context(Beacon()).settings())


def _recall(highlights: list[clan.Highlight], spoken: Locale) -> None:
    for post in highlights:
        answer = render([replace(post.answer, reference="")])
        topic = spoken.quoted(post.topic)
        echo(f"Earlier, {post.by} posted {post.tag} in {topic}:\n\n{_indented(answer)}\n")


def _first_hunt(board: Board, daemon: Daemon) -> str:
    hunt, topic = story(board.language)["first_hunt"], board.topics[1]
    post = board.post(topic, hunt["by"], hunt["text"])
    title = locale(board.language).quoted(topic.title)
    echo(f"{hunt['by']} posts in {title}:\n\n{_indented(hunt['text'])}\n")
    daemon.turn()
    daemon.linger(30)
    answer = daemon.store.outbox.get(f"{post.id}/hunt/1")
    if answer is None or answer.state != "sent":
        raise click.ClickException("the first hunt got no answer")
    if not answer.block.beacon:  # the footer is all that shows a beacon
        answer.block.reference = ""
    echo(f"{daemon.config.forum.username} replies:\n\n{_indented(render([answer.block]))}\n")
    return f"{board.url}/viewtopic.php?id={topic.id}"


def _indented(text: str) -> str:
    return "\n".join(f"    {line}".rstrip() for line in text.splitlines())
