from contextlib import closing
from html import escape

import pytest

from resolver.forums import connect
from resolver.forums.challenge import challenger
from resolver.forums.page import Page
from resolver.forums.protocol import Challenged, Topic
from tests.boards import GM, PASSWORD, forum_config

CHECK = "<script>(function(){window._cf_chl_opt={}})()</script>"
BLOCK = '<div id="cf-error-details">Sorry</div>'
WATCHER = '<script src="/cdn-cgi/challenge-platform/scripts/jsd/main.js"></script>'
TITLE = "<title>DDOS-GUARD</title>"
SCRIPT = '<script defer src="/.well-known/ddos-guard/js-challenge/index.js"></script>'
CLOUDFLARE, DDOS_GUARD = {"Server": "cloudflare"}, {"Server": "ddos-guard"}


@pytest.mark.parametrize(
    ("status", "headers", "body", "whose"),
    [
        (429, {"cf-mitigated": "challenge"}, "", "Cloudflare"),
        (503, CLOUDFLARE, CHECK, "Cloudflare"),
        (403, CLOUDFLARE, BLOCK, "Cloudflare"),
        (403, {}, SCRIPT, "DDoS-Guard"),
        (403, DDOS_GUARD, TITLE, "DDoS-Guard"),
        (200, DDOS_GUARD, TITLE + SCRIPT, "DDoS-Guard"),
        (522, CLOUDFLARE, BLOCK, None),
        (429, CLOUDFLARE, BLOCK, None),
        (403, CLOUDFLARE, "<title>Just a moment...</title>Тема закрыта" + WATCHER, None),
        (403, DDOS_GUARD, "Тема закрыта", None),
        (403, CLOUDFLARE, escape(CHECK + BLOCK + TITLE + SCRIPT, quote=False), None),
        (200, CLOUDFLARE, CHECK + BLOCK, None),
        (200, DDOS_GUARD, TITLE, None),
        (200, DDOS_GUARD | {"Content-Type": "application/json"}, TITLE + SCRIPT, None),
    ],
)
def test_a_challenge_is_told_from_a_page_that_only_passed_through(status, headers, body, whose):
    assert challenger(Page("http://forum.test/", status, headers, body.encode())) == whose


@pytest.mark.parametrize(
    ("fault", "whose"), [("cloudflare", "Cloudflare"), ("ddos_guard", "DDoS-Guard")]
)
@pytest.mark.parametrize(
    "kind",
    [
        "login_form",
        "login",
        "page",
        "storage.stats",
        "topic.get",
        "post.get",
        "reply_form",
        "reply",
    ],
)
def test_on_mybbru_it_is_named_at_every_step_and_leaves_no_mark(board, kind, fault, whose):
    def play():
        topic, _ = forum.topics([1], bool)
        list(forum.posts(topic, 0))
        forum.reply(Topic(1), "Ответ", list)

    board.fail(kind, fault)
    with closing(connect(forum_config(board.url), PASSWORD)) as forum:
        with pytest.raises(Challenged, match=f"{whose} shows .* IP address"):
            play()
        assert board.requests[-1].fault == fault
        play()
    assert len(board.posts(by=GM)) == 1
