import csv
import io
import re
import socket
import threading
import time

import pytest

from resolver.desk import guard, throttle, visit
from resolver.desk.app import create_app
from resolver.desk.server import THREADS, serving
from resolver.files import FileFaults
from resolver.store.posts import SeenPost
from resolver.store.topics import WatchedTopic
from tests.desk.visitor import PASSWORD, local, upload
from tests.playing import Service

SCRIPT = "<script>alert(1)</script>"


def addresses(app, method):
    rules = [rule for rule in app.url_map.iter_rules() if method in rule.methods]
    return [re.sub("<.*>", "1", r.rule) for r in rules if r.endpoint not in guard.OPEN_TO_ALL]


def log_in(client, password, address="127.0.0.1", **options):
    sender = {"REMOTE_ADDR": address}
    return client.post("/login", data={"password": password}, environ_base=sender, **options)


def test_a_stranger_is_shown_nothing(app, table):
    table.post("Ольха", "[охота]")
    stranger = app.test_client()
    assert "/log.csv" in addresses(app, "GET")
    for method in ("GET", "POST"):
        for address in [*addresses(app, method), "/nowhere"]:
            answer = stranger.open(address, method=method, data={"verb": "pause"})
            assert (answer.status_code, answer.location[:6]) == (303, "/login"), address
    assert not table.game.paused


def test_healthz_tells_only_whether_polling_is_healthy(app, table):
    for polled, told in ((0, (503, "failing\n")), (time.time(), (200, "ok\n"))):
        table.store.state.set("polled", polled)
        answer = app.test_client().get("/healthz")
        assert (answer.status_code, answer.text) == told


@pytest.mark.parametrize("token", [{}, {"csrf": ""}, {"csrf": "чужой"}])
def test_a_change_needs_the_token(app, gm, table, token):
    for address in addresses(app, "POST"):
        assert gm.client.post(address, data={"verb": "pause"} | token).status_code == 403
    assert not table.game.paused


def test_the_cookie_and_the_policy_are_strict(app):
    answer = log_in(app.test_client(), PASSWORD)
    cookie = answer.headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=Lax" in cookie and "Secure" not in cookie
    policy = answer.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "script" not in policy and "unsafe" not in policy
    assert answer.headers["Cache-Control"] == "no-store"


def test_wrong_passwords_lock_out_their_address_alone(app):
    client = app.test_client()
    assert [log_in(client, "мышь").status_code for _ in range(6)] == [403] * 5 + [429]
    refused = log_in(client, PASSWORD)
    assert refused.status_code == 429 and "15 минут" in refused.text
    assert log_in(client, PASSWORD, "127.0.0.2").status_code == 303


def test_the_throttle_has_a_limit_for_everyone_and_forgets():
    tries = throttle.Throttle()
    assert not any(tries.admit(str(n), 0) for n in range(throttle.TRIES_IN_ALL))
    assert tries.admit("new", 60) == throttle.WINDOW - 60
    assert tries.admit("new", throttle.WINDOW) == 0


def test_login_returns_to_the_page_asked_for_and_never_leaves_the_desk(app):
    asked = {"/log?q=1": "/log?q=1", "//x.test": "/", "/\\x.test": "/", "/\t/x.test": "/"}
    for wanted, given in asked.items():
        assert log_in(app.test_client(), PASSWORD, query_string={"next": wanted}).location == given


def test_a_login_outlives_a_restart_but_not_a_new_password_or_a_logout(config, table, gm):
    for password, status in ((PASSWORD, 200), ("другой", 303)):
        client = create_app(config, password, lambda: table.game.book).test_client()
        client.set_cookie("desk", gm.client.get_cookie("desk").value)
        assert client.get("/sheets.csv").status_code == status
    token = gm.open("/").soup.select_one("[name=csrf]")["value"]
    gm.client.post("/logout", data={"csrf": token})
    assert gm.open("/").url == "/login"


def test_what_came_from_the_forum_stays_text(app, gm, table):
    table.store.topics.save(WatchedTopic(1, title=SCRIPT))
    table.post(SCRIPT, f"[защита от=лиса] [травы мох, «{SCRIPT}»] [мастер {SCRIPT}]")
    table.last = SeenPost(900, 1, 3, SCRIPT, time.time(), "javascript:alert(1)")
    table.store.posts.save(table.last)
    table.edit(table.last, "[охота] [охота]")
    gm.press("/sheets/new", "Завести анкету", имя=SCRIPT, игрок="3", племя=f'">{SCRIPT}')
    for address in ("/", "/log", "/rolls/1", "/rolls/4", "/fights", "/fights/1", "/sheets",
                    "/sheets/1", "/tallies", "/dice", "/orders", "/weather"):  # fmt: skip
        page = gm.open(address)
        assert SCRIPT in page.text, address
        assert not page.soup.select("script, [href^=javascript]"), address
    assert not gm.open(f'/rules?tag=[кубик 1к6 ">{SCRIPT}]').soup.select("script")


def test_a_name_is_no_formula_in_the_export(gm, table):
    names = ["=1+1", "+7", "-кот-", "@кот"]
    for name in names:
        table.post(name, "[охота]")
    text = gm.client.get("/log.csv").data.decode("utf-8-sig")
    rows = csv.DictReader(io.StringIO(text), delimiter=";")
    assert [row["Кот"] for row in rows] == [f"'{name}" for name in names]


def test_odd_addresses_get_a_page_and_no_fault(gm, table):
    table.post("Ольха", "[охота]")
    huge = "9" * 30
    for query in (f"topic={huge}", f"before={huge}", "after=-1", "since=вчера", "since=0001-01-01",
                  "until=9999-12-31", "outcome=x", 'q="* OR (', "q=%00", f"q={huge}"):  # fmt: skip
        assert gm.open(f"/log?{query}").status == 200, query
    assert gm.open(f"/dice?dice=100d1000&player={huge}").status == 200
    for address in (f"/rolls/{huge}", "/rolls/2", "/sheets/1", "/fights/1"):
        assert gm.open(address).status == 404, address


def test_a_write_that_takes_too_long_is_undone(gm, table, monkeypatch):
    monkeypatch.setattr(visit, "LONGEST_WRITE", 0)
    rows = "\n".join(f"Кот{'а' * n}" for n in range(20))
    preview = gm.press("/sheets/import", "Показать изменения", file=upload(f"имя\n{rows}"))
    page = gm.press(preview, "Применить")
    assert page.status == 503 and "ничего не изменилось" in page.text
    assert table.store.sheets.all() == []
    assert "Бросок № 1" in table.post("Ольха", "[охота]")


def test_a_stuck_or_broken_desk_holds_up_no_poll(board, tmp_path):
    entered, released = threading.Semaphore(0), threading.Event()
    with Service(board, tmp_path, desk={"listen": "127.0.0.1:0"}) as service:
        books = [service.game.book]

        def book():
            if books:
                return books.pop()
            entered.release()
            released.wait()
            raise RuntimeError("the desk is broken")

        with serving(service.config, PASSWORD, book) as url:
            answers = []

            def ask():
                answers.append(local().get(f"{url}/healthz", timeout=60).status_code)

            visits = [threading.Thread(target=ask) for _ in range(THREADS)]
            try:
                for thread in visits:
                    thread.start()
                    assert entered.acquire(timeout=60)
                assert "Бросок № 1" in service.say(board.topics[1], "Огнегрив", "[охота]")
            finally:
                released.set()
            for thread in visits:
                thread.join()
            assert answers == [500] * THREADS
            assert "Бросок № 2" in service.say(board.topics[1], "Огнегрив", "[охота]")


def test_behind_a_proxy_the_cookie_is_secure_and_each_visitor_is_throttled_alone(config, table):
    def proxied(password, address):
        added = {"X-Forwarded-Proto": "https", "X-Forwarded-For": address}
        form = {"password": password}
        return local().post(f"{url}/login", form, headers=added, allow_redirects=False)

    with serving(config, PASSWORD, lambda: table.game.book) as url:
        assert [proxied("мышь", "127.0.0.7").status_code for _ in range(6)][-1] == 429
        answer = proxied(PASSWORD, "127.0.0.8")
        assert answer.headers["Location"] == "/" and "Secure" in answer.headers["Set-Cookie"]


def test_a_taken_port_is_reported_by_its_key(config, table):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        desk = config.desk.model_copy(update={"listen": f"127.0.0.1:{taken.getsockname()[1]}"})
        config = config.model_copy(update={"desk": desk})
        with (
            pytest.raises(FileFaults, match=r"desk\.listen: cannot listen"),
            serving(config, PASSWORD, lambda: table.game.book),
        ):
            pass
