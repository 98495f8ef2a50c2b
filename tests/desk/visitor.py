"""A GM who reads the desk's pages and sends the forms found on them, with no browser."""

import io

import requests
from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict

PASSWORD = "сова-не-спит"


def upload(text, encoding="utf-8"):
    return io.BytesIO(text.encode(encoding)), "cats.csv"


def local():
    """A session that no proxy in the environment can lead away from this machine."""
    session = requests.Session()
    session.trust_env = False
    return session


class Page:
    def __init__(self, response):
        self.status = response.status_code
        self.url = response.request.full_path.rstrip("?")
        self.soup = BeautifulSoup(response.text, "lxml")
        self.text = " ".join(self.soup.main.get_text().split())

    def all(self, selector):
        return [" ".join(found.get_text().split()) for found in self.soup.select(selector)]

    def links(self, selector="main a"):
        return [link["href"] for link in self.soup.select(selector)]

    @property
    def rolls(self):
        return [int(link.removeprefix("/rolls/")) for link in self.links("a.row")]


class Visitor:
    def __init__(self, app, password=PASSWORD, name=""):
        self.client = app.test_client()
        if password is not None:
            self.client.post("/login", data={"username": name, "password": password})

    def open(self, url):
        return Page(self.client.get(url, follow_redirects=True))

    def fill(self, page, label, typed=(), nth=0):
        """What a browser would send for the form with this button."""
        buttons = [b for b in page.soup.select("main form button") if b.get_text() == label]
        form = MultiDict()
        for field in buttons[nth].find_parent("form").select("input, select, textarea"):
            if field.name == "select":
                option = field.select_one("[selected]") or field.option
                form.add(field["name"], option.get("value", option.get_text()))
            elif field.name == "textarea":
                form.add(field["name"], field.get_text().removeprefix("\n").replace("\n", "\r\n"))
            elif field.get("type") != "checkbox" or field.has_attr("checked"):
                form.add(field["name"], field.get("value", ""))
        if buttons[nth].has_attr("name"):
            form.add(buttons[nth]["name"], buttons[nth].get("value", ""))
        for name, value in dict(typed).items():
            name = name if name in form else f"set.{name}"
            assert name in form, f"the form has no {name}"
            form.setlist(name, value if isinstance(value, list) else [value])
        return form

    def send(self, page, form):
        return Page(self.client.post(page.url, data=form, follow_redirects=True))

    def press(self, page, label, nth=0, **typed):
        page = self.open(page) if isinstance(page, str) else page
        return self.send(page, self.fill(page, label, typed, nth))
