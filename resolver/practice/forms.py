"""The pages that change something: login, reply, edit and delete."""

import secrets

from resolver.practice import bbcode
from resolver.practice.content import Account, Topic
from resolver.practice.pages import form_context, may_change, may_reply, message, redirect, show
from resolver.practice.site import COOKIE, Request, Response, Site

MAX_POST_BYTES = 65535  # the hosting's ceiling, which a board may only lower
MAX_PASSWORD = 16
REVIEWED_POSTS = 3


def login(site: Site, request: Request) -> Response:
    action, form = request.query.get("action"), request.form
    if action == "out":
        site.sessions.pop(request.cookie, None)
        return redirect(site, request, "/", "logged_out")
    if request.method == "GET" or request.fault == "captcha":
        site.login_attempts += request.method == "POST"
        return show(site, request, "login", captcha=request.fault == "captcha")
    if action == "as" and _from_here(request):  # one click, which only a practice board allows
        account = site.accounts.get(bbcode.readable(form.get("name", "")))
    elif action == "in" and form.get("form_sent") == "1":
        site.login_attempts += 1
        account = site.accounts.get(bbcode.readable(form.get("req_username", "")))
        if account and bbcode.stored(account.password[:MAX_PASSWORD]) != form.get("req_password"):
            account = None
        site.logins += account is not None
    else:
        return message(site, request, "bad_request")
    if not account:
        return message(site, request, "wrong_password")
    cookie = secrets.token_hex(20) + "%3D"
    site.sessions[cookie] = account
    back = form.get("redirect_url", "")
    is_local = back.startswith("/") and back.isascii() and back.isprintable()
    response = redirect(site, request, back if is_local else "/", "logged_in")
    response.headers["Set-Cookie"] = f"{COOKIE}={cookie}; Path=/; HttpOnly; SameSite=Lax"
    return response


def reply(site: Site, request: Request) -> Response:
    user, topic = request.user, site.visible_topic(request.number("tid"), request.user)
    if user and not topic:
        return message(site, request, "bad_request")
    if not user or not topic or not may_reply(user, topic):
        return message(site, request, "forbidden")
    if request.method == "GET":
        quoted = site.visible_post(request.number("qid"), user)
        text = f'[quote="{quoted.author.name}"]{quoted.text}[/quote]\n' if quoted else ""
        return _reply_form(site, request, topic, text)
    if not _from_here(request):
        return message(site, request, "bad_referer")
    if bbcode.readable(request.form.get("form_user", "")) != user.name:
        return message(site, request, "bad_request")
    if not _is_genuine(site, request) or request.fault == "empty_form":
        return _reply_form(site, request, topic)
    text = request.form.get("req_message", "").strip()
    if reason := _fault_in(site, text) or _obstacle(site, request, user):
        if site.quirks.refusal == "silent":
            return _reply_form(site, request, topic)
        if site.quirks.refusal == "message":
            return message(site, request, reason)
        return _reply_form(site, request, topic, bbcode.readable(text), reason)
    post = site.post(topic, user, text, held=request.fault in ("late", "queue"))
    user.last_posted = site.now()
    if request.fault == "queue":
        target = f"{request.origin}/viewtopic.php?id={topic.id}"
        return show(site, request, "redirect", target=target, reason="queued")
    if request.fault == "late":
        site.late[post] = site.quirks.late_polls
    return redirect(site, request, f"/viewtopic.php?pid={post.id}#p{post.id}", "posted")


def edit(site: Site, request: Request) -> Response:
    post = site.visible_post(request.number("id"), request.user)
    if not post or not may_change(request.user, post):
        return message(site, request, "forbidden")
    text, reason = post.source, None
    if request.method == "POST":
        if not _from_here(request) or not _is_genuine(site, request):
            return message(site, request, "bad_request")
        text = request.form.get("req_message", "").strip()
        if not (reason := _fault_in(site, text)):
            site.edit(post, text)
            return redirect(site, request, f"/viewtopic.php?pid={post.id}#p{post.id}", "edited")
    context = form_context(site, request, bbcode.readable(text), reason)
    return show(site, request, "edit", post=post, topic=post.topic, **context)


def delete(site: Site, request: Request) -> Response:
    post = site.visible_post(request.number("id"), request.user)
    if not post or not may_change(request.user, post):
        return message(site, request, "forbidden")
    if request.method == "GET":
        return show(site, request, "delete", post=post, topic=post.topic)
    if not _from_here(request):
        return message(site, request, "bad_referer")
    site.delete(post)
    topic_id = post.topic.id
    back = f"/viewtopic.php?id={topic_id}&action=last" if topic_id in site.topics else "/"
    return redirect(site, request, back, "deleted")


def _reply_form(
    site: Site, request: Request, topic: Topic, text: str = "", reason: str | None = None
) -> Response:
    review = topic.shown[: -REVIEWED_POSTS - 1 : -1]
    context = form_context(site, request, text, reason)
    return show(site, request, "post", topic=topic, review=review, **context)


def _from_here(request: Request) -> bool:
    return request.referer.startswith(request.origin + "/")


def _is_genuine(site: Site, request: Request) -> bool:
    form = request.form
    return site.form_keys.redeem(form) and form.get("form_sent") == "1" and "preview" not in form


def _fault_in(site: Site, text: str) -> str | None:
    if not text:
        return "empty"
    if len(bbcode.stored(text)) > min(site.quirks.max_post_bytes, MAX_POST_BYTES):
        return "too_long"
    try:
        bbcode.render(text, strict=True)
    except bbcode.Unbalanced:
        return "unbalanced"
    return None


def _obstacle(site: Site, request: Request, user: Account) -> str | None:
    if request.fault == "captcha":
        return "captcha"
    too_soon = 0 <= site.now() - user.last_posted < site.quirks.flood_interval
    return "flood" if too_soon or request.fault == "flood" else None
