"""Sending a reply, and telling from the answer's structure what became of it."""

import re
import time
from collections.abc import Callable
from contextlib import suppress

from resolver.forums.forms import Form, destination, read_form
from resolver.forums.html.member import Member
from resolver.forums.html.reader import Reader
from resolver.forums.html.view import View, number
from resolver.forums.protocol import ForumError, NotPosted, PostingBlocked, Sent, TooLong, TooSoon


class Writer:
    def __init__(self, member: Member, reader: Reader) -> None:
        self._member, self._reader, self._profile = member, reader, member.profile
        self._flood_ends = 0.0
        self._waited = False  # whether a whole flood interval has been granted since our last post

    def reply(self, topic_id: int, text: str, sending: Callable[[], None]) -> Sent:
        reply = self._profile.reply
        form = self.form(topic_id)
        time.sleep(self._profile.limits.form_age)
        page = form.submit(self._member.session, {**reply.fields, reply.message: text}, sending)
        sent = self._outcome(topic_id, text, self._member.view(page))
        self._flood_ends, self._waited = time.monotonic() + self._profile.limits.flood, False
        return sent

    def form(self, topic_id: int) -> Form:
        template = self._profile.urls.reply
        address = self._reader.address(topic_id) if "{address}" in template else ""
        view = self._member.open(template.format(topic=topic_id, address=address))
        if view.refusal:
            raise self._member.unavailable(topic_id, view)
        form = read_form(view.page, self._profile.reply.message)
        if form is None:
            raise view.mismatch("reply.message", "is not a field of any form")
        if form.has_captcha:
            raise PostingBlocked("the reply form has a captcha. Exempt the account's group from it")
        return form

    def _outcome(self, topic_id: int, text: str, answer: View) -> Sent:
        profile = self._profile
        if onward := answer.link("reply.posted") or destination(answer.page):
            if post_id := number(profile.ids.post, onward):
                if profile.reply.confirm and self._is_queued(topic_id, post_id):
                    return Sent(None)
                return Sent(
                    post_id, answer.address(profile.urls.post, topic=topic_id, post=post_id)
                )
            if profile.reply.accepted and profile.reply.accepted.search(onward):
                return self._look_up(topic_id, text)
            if profile.reply.queued and profile.reply.queued.search(onward):
                return Sent(None)
        elif answer.shows("page.too_soon"):
            raise TooSoon(f"topic {topic_id}: {answer.refusal}", profile.limits.flood or None)
        elif error := answer.words("page.error"):
            if profile.reply.too_long and profile.reply.too_long.search(error):
                raise TooLong(f"topic {topic_id}: the reply is too long for the board: {error}")
            raise self._refusal(f"topic {topic_id}: the board refused the reply: {error}")
        elif answer.page.status in (401, 403, 404):
            raise NotPosted(f"topic {topic_id}: the board refused the reply: {answer.refusal}")
        raise ForumError(
            f"topic {topic_id}: the answer to the reply names no post "
            f"({answer.refusal or f'status {answer.page.status}'})"
        )

    def _look_up(self, topic_id: int, text: str) -> Sent:
        """The board took the reply, and didn't say as which post."""
        try:
            post = self._reader.last_own(topic_id)
        except ForumError as error:  # whatever kind it is, it mustn't pass for "not posted"
            message = f"topic {topic_id}: the reply was taken, but can't be looked for: {error}"
            raise ForumError(message, error.retry_after) from error
        if not (post and post.parts[-1] and _words(post.parts[-1]) <= _words(text)):
            raise ForumError(f"topic {topic_id}: the reply was taken, but the topic lacks it")
        return Sent(None) if post.awaits_approval else Sent(post.id, post.url)

    def _is_queued(self, topic_id: int, post_id: int) -> bool:
        with suppress(ForumError):  # the reply is stored, whatever befalls this look
            view = self._reader.page_of(topic_id, post_id)
            # A board may show the author a post that nobody else sees yet.
            return not view or any(e.hidden and e.post.id == post_id for e in view.entries)
        return False

    def _refusal(self, message: str) -> NotPosted:
        """Flood control looks like any other error, in any language, but it passes with time.

        People post from this account too, so one whole interval is granted before the fault
        is taken to lie in the reply.
        """
        now, flood = time.monotonic(), self._profile.limits.flood
        if flood and now >= self._flood_ends and not self._waited:
            self._flood_ends, self._waited = now + flood, True
        if now < self._flood_ends:
            return TooSoon(message, self._flood_ends - now)
        return NotPosted(message)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
