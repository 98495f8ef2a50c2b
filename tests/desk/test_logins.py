import time

import pytest

from resolver.desk import gms
from resolver.desk.app import create_app
from tests.desk.visitor import PASSWORD, Page, Visitor

OWN = "рыжий хвост"


def invite(gm, name="Ольха"):
    return gm.press("/gms", "Создать ссылку", name=name).all("code")[-1]


def join(app, link, password=OWN):
    newcomer = Visitor(app, password=None)
    return newcomer, newcomer.press(link, "Сохранить и войти", password=password)


def is_in(visitor):
    return not visitor.open("/log").url.startswith("/login")


def test_an_invited_gm_chooses_a_password_and_is_named_in_the_trail(app, gm, table):
    alder, page = join(app, invite(gm))
    assert page.url == "/"
    alder.press("/orders", "Поставить на паузу")
    gm.press("/orders", "Снять паузу")
    assert [(act.who, act.verb) for act in table.store.audit.stream()] == [
        ("gm", "login"),
        ("Ольха", "login"),
        ("Ольха", "pause"),
        ("gm", "resume"),
    ]
    signed = [line.partition(" · ")[2] for line in gm.open("/orders").all("#history small")]
    assert [line.startswith("Ольха, ") for line in signed] == [False, True, True, False]
    assert is_in(Visitor(app, OWN, " ольха "))
    assert OWN not in repr(table.store.gms.all())


@pytest.mark.parametrize(
    ("name", "password", "let_in"),
    [
        ("", OWN, False),
        ("Ольха", PASSWORD, False),
        ("Кремень", "", False),
        ("мастер", PASSWORD, True),
    ],
)
def test_a_name_goes_with_its_own_password(app, gm, name, password, let_in):
    join(app, invite(gm))
    invite(gm, "Кремень")
    assert is_in(Visitor(app, password, name)) == let_in


def test_a_link_outlives_a_preview_and_a_short_password_and_works_once(app, gm):
    link = invite(gm)
    assert invite(gm) == link  # a double tap
    assert app.test_client().get(link).status_code == 200
    _, page = join(app, link, "мышь")
    assert page.status == 422 and "не меньше 8" in page.text
    join(app, link)
    late = app.test_client()
    assert late.post(link, data={"password": "чужой пароль"}).status_code == 410
    assert is_in(Visitor(app, OWN, "Ольха"))


def test_a_link_ends_with_its_week_or_the_shared_password(app, config, gm, table):
    link = invite(gm)
    (invited,) = table.store.gms.all()
    assert app.test_client().get(f"/join/{invited.invitation}").status_code == 410
    other = create_app(config, "другой", lambda: table.game.book)
    assert other.test_client().get(link).status_code == 410
    invited.invited = time.time() - gms.INVITATION_LASTS
    table.store.gms.save(invited)
    assert app.test_client().get(link).status_code == 410
    assert join(app, gm.press("/gms", "Новая ссылка").all("code")[0])[1].url == "/"


def test_the_link_has_the_address_that_the_browser_knows(app):
    behind_a_proxy = Visitor(app, password=None)
    origin = {"Origin": "https://desk.example.org"}
    behind_a_proxy.client.post("/login", data={"password": PASSWORD}, headers=origin)
    assert invite(behind_a_proxy).startswith("https://desk.example.org/join/")


@pytest.mark.parametrize("name", ["ольха", "GM", "Мастер"])
def test_a_name_is_given_once(app, gm, name):
    join(app, invite(gm))
    page = gm.press("/gms", "Создать ссылку", name=name)
    assert page.status == 422 and "уже занято" in page.text


def test_only_the_shared_password_manages_logins(app, gm, table):
    alder, _ = join(app, invite(gm))
    link = invite(gm, "Кремень")
    page = alder.open("/gms")
    assert "Кремень" in page.text and link not in page.text
    token = {"csrf": page.soup.select_one("[name=csrf]")["value"]}
    for form in ({"name": "Туча"}, {"gm": 2, "remove": 1}):
        assert alder.client.post("/gms", data=token | form).status_code == 403
    assert [each.name for each in table.store.gms.all()] == ["Ольха", "Кремень"]


def test_a_removed_gm_is_out_at_once_and_a_stale_page_reaches_no_newcomer(app, gm, table):
    alder, _ = join(app, invite(gm))
    page = gm.open("/gms")
    gm.press(page, "Закрыть доступ")
    assert not is_in(alder) and not is_in(Visitor(app, OWN, "Ольха"))
    invite(gm, "Кремень")
    assert "уже закрыли" in gm.press(page, "Закрыть доступ").text
    assert [each.name for each in table.store.gms.all()] == ["Кремень"]


def test_a_new_password_logs_the_other_devices_out(app, gm):
    phone, _ = join(app, invite(gm))
    laptop = Visitor(app, OWN, "Ольха")
    assert (
        phone.press("/gms", "Сменить пароль", old="не тот", password="новый пароль").status == 422
    )
    phone.press("/gms", "Сменить пароль", old=OWN, password="новый пароль")
    assert (is_in(phone), is_in(laptop), is_in(gm)) == (True, False, True)
    link = gm.press("/gms", "Пароль забыт").all("code")[0]
    assert is_in(phone)
    join(app, link, "третий пароль")
    assert not is_in(phone) and is_in(Visitor(app, "третий пароль", "Ольха"))


def test_logging_out_ends_the_login_on_the_server_and_may_be_done_twice(app, gm):
    other, cookie = Visitor(app), gm.client.get_cookie("desk").value
    token = {"csrf": gm.open("/").soup.select_one("[name=csrf]")["value"]}
    assert gm.client.post("/logout").status_code == 403 and gm.open("/logout").url == "/"
    for _ in range(2):
        page = Page(gm.client.post("/logout", data=token, follow_redirects=True))
        assert (page.status, page.url) == (200, "/login")
    gm.client.set_cookie("desk", cookie)
    assert not is_in(gm) and is_in(other)


def test_ones_own_password_buys_no_more_guesses_at_the_shared_one(app, gm):
    join(app, invite(gm))
    for _ in range(4):
        Visitor(app, "мышь")
    assert is_in(Visitor(app, OWN, "Ольха"))
    tries = [app.test_client().post("/login", data={"password": "мышь"}) for _ in range(2)]
    assert [each.status_code for each in tries] == [403, 429]
