"""The pages that are only read, and the frame around every page."""

import bisect
from datetime import datetime, tzinfo
from functools import cache, partial
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from resolver.locales import locale
from resolver.practice import bbcode
from resolver.practice.content import Account, Post, Topic
from resolver.practice.site import Request, Response, Site
from resolver.practice.wording import board_words

POSTS_PER_PAGE = 30
_MOUTHS = {
    "smile": "M5 11q4 4 8 0",
    "laugh": "M5 10.5q4 7 8 0z",
    "sad": "M5.5 13q3.5-3.5 7 0",
    "blank": "M6 12h6",
}


@cache
def _templates(language: str) -> Environment:
    environment = Environment(
        loader=PackageLoader("resolver.practice"),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["when"] = partial(_when, language)
    environment.filters["bbcode"] = partial(bbcode.render, language=language)
    environment.filters["js"] = lambda text: bbcode.escape(
        text.replace("\\", "\\\\").replace("'", "\\'")
    )
    environment.globals.update(
        may_change=may_change,
        may_reply=may_reply,
        say=board_words(language),
        number_sign=locale(language).style["number"],
    )
    return environment


def _when(language: str, moment: float, zone: tzinfo) -> str:
    local = datetime.fromtimestamp(moment, zone)
    return f"{locale(language).dated(local.date())} {local:%H:%M}"


def may_reply(user: Account | None, topic: Topic) -> bool:
    return user is not None and (user.moderator or not topic.closed)


def may_change(user: Account | None, post: Post) -> bool:
    return user is not None and (user.moderator or (user is post.author and not post.topic.closed))


def show(site: Site, request: Request, template: str, **context: Any) -> Response:
    defaults = {"site": site, "user": request.user, "origin": request.origin, "kind": template}
    page = _templates(site.language).get_template(f"{template}.html").render(defaults | context)
    return Response(page.encode("cp1251", "xmlcharrefreplace"))


def message(site: Site, request: Request, reason: str) -> Response:
    """A refusal. The hosting sends it with status 200."""
    return show(site, request, "message", reason=reason)


def redirect(site: Site, request: Request, path: str, reason: str) -> Response:
    if site.quirks.success == "302":
        return Response(status=302, headers={"Location": request.origin + path})
    return show(site, request, "redirect", target=request.origin + path, reason=reason)


def form_context(
    site: Site, request: Request, text: str = "", reason: str | None = None
) -> dict[str, Any]:
    _, script = site.form_keys.issue(changed=request.fault == "changed_script")
    return {"script": script, "text": text, "reason": reason, "captcha": request.fault == "captcha"}


def index(site: Site, request: Request) -> Response:
    topics = sorted(site.visible_topics(request.user), key=lambda topic: -topic.shown[-1].id)
    sections = {
        section: [topic for topic in topics if topic.section is section]
        for section in site.visible_sections(request.user)
        if request.number("id") in (0, section.id)
    }
    return show(site, request, "index", sections=sections)


def viewtopic(site: Site, request: Request) -> Response:
    post = site.visible_post(request.number("pid"), request.user)
    topic = post.topic if post else site.visible_topic(request.number("id"), request.user)
    if not topic:
        return message(site, request, "bad_request" if request.user else "forbidden")
    pages = (len(topic.shown) - 1) // POSTS_PER_PAGE + 1
    page = pages if request.query.get("action") == "last" else request.number("p")
    if post:
        place = bisect.bisect_left(topic.shown, post.id, key=lambda each: each.id)
        page = place // POSTS_PER_PAGE + 1
    page = page if 1 <= page <= pages else 1
    first = (page - 1) * POSTS_PER_PAGE
    return show(
        site,
        request,
        "viewtopic",
        topic=topic,
        posts=topic.shown[first : first + POSTS_PER_PAGE],
        first=first,
        page=page,
        pages=pages,
        **(form_context(site, request) if may_reply(request.user, topic) else {}),
    )


def static(site: Site, request: Request) -> Response:
    name = request.path.rpartition("/")[2]
    if kind := {"board.css": "text/css", "board.js": "text/javascript"}.get(name):
        body = files("resolver.practice").joinpath("static", name).read_bytes()
        return Response(body, content_type=f"{kind}; charset=utf-8")
    if mouth := _MOUTHS.get(name.removesuffix(".svg")):
        face = _templates(site.language).get_template("smiley.svg").render(mouth=mouth)
        return Response(face.encode(), content_type="image/svg+xml")
    missing = message(site, request, "bad_request")
    missing.status = 404
    return missing
