import logging
import os
import ssl
import subprocess
import traceback
from contextlib import closing
from urllib.parse import quote, urlsplit

import pytest

from resolver.forums import connect
from resolver.forums.http import Session
from resolver.forums.protocol import ForumError, NotPosted, Topic
from resolver.practice import server
from tests.boards import GM, PASSWORD, forum_config
from tests.forums.proxy import SECRET, USER, Proxy

HOST = "лес.test"  # only the proxy knows where it is
both = pytest.mark.parametrize("scheme", ["http", "socks5h"])


@pytest.fixture
def proxy(board, monkeypatch):
    monkeypatch.setattr(server, "is_loopback", lambda host: True)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with Proxy(urlsplit(board.url).port) as proxy:
        yield proxy


@pytest.fixture
def through(proxy, monkeypatch):
    def configure(scheme, url=f"http://{HOST}", secret=None, **changes):
        secret = secret or quote(SECRET, safe="")
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{USER}:{secret}@{proxy.place}")
        return forum_config(url, **changes)

    return configure


@both
def test_a_board_is_read_and_answered_through_it(board, through, scheme):
    config = through(scheme)
    with closing(connect(config, PASSWORD)) as forum:
        assert len(list(forum.topics([1], bool))) == 2
        sent = forum.reply(Topic(1), "Ответ", list)
    assert sent.url == f"{config.url}/viewtopic.php?pid={board.posts(by=GM)[0].id}#p3"


@both
def test_https_is_tunnelled(proxy, through, scheme, tmp_path, monkeypatch):
    pem, key = tmp_path / "board.pem", tmp_path / "board.key"
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=board "
        f"-addext subjectAltName=DNS:{HOST.encode('idna').decode()}"
    )
    subprocess.run([*command.split(), "-out", pem, "-keyout", key], check=True, capture_output=True)
    proxy.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    proxy.tls.load_cert_chain(pem, key)
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(pem))
    with closing(Session(through(scheme, f"https://{HOST}"))) as session:
        assert "Учебный лес" in session.get("").text


@both
@pytest.mark.parametrize("fault", ["drip", "drip_headers"])
def test_the_deadline_holds_for_the_board(board, through, scheme, fault):
    board.fail("any", fault)
    with pytest.raises(ForumError, match=r"no whole answer|TimeoutError|timed out"):
        Session(through(scheme, timeout=0.1)).get("")


@both
def test_the_deadline_holds_for_the_proxys_own_handshake(proxy, through, scheme):
    proxy.drips = True
    with pytest.raises(ForumError, match=r"no whole answer|TimeoutError|timed out"):
        Session(through(scheme, f"https://{HOST}", timeout=0.2)).get("")
    assert not proxy.shook_hands.is_set()


@both
def test_a_reply_whose_answer_is_lost_behind_it_stays_in_doubt(board, through, scheme):
    board.fail("reply", "store_drop")
    with pytest.raises(ForumError) as caught:
        connect(through(scheme), PASSWORD).reply(Topic(1), "Ответ", list)
    assert not isinstance(caught.value, NotPosted)
    assert len(board.posts(by=GM)) == 1


@pytest.mark.parametrize(
    ("scheme", "web", "secret", "says"),
    [
        ("http", "http", "s3cr3t", "through the proxy 127.0.0.1:.*407"),
        ("http", "https", "s3cr3t", "through the proxy 127.0.0.1:.*407"),
        ("socks5h", "http", "s3cr3t", "through the proxy 127.0.0.1:.*authentication failed"),
        ("socks", "http", "s3cr3t", "should look like"),
        ("http", "http", SECRET, "should look like"),
        ("socks5h", "http", "1#s3cr3t", "should look like"),
    ],
)
def test_its_faults_are_named_without_its_password(through, caplog, scheme, web, secret, says):
    caplog.set_level(logging.DEBUG)
    with pytest.raises(NotPosted, match=says) as caught:
        connect(through(scheme, f"{web}://{HOST}", secret), PASSWORD).login()
    assert "s3cr3t" not in "".join(traceback.format_exception(caught.value)) + caplog.text
