"""A polite HTTP session that is tied to one board and never repeats a POST."""

import ipaddress
import time
from collections.abc import Callable, Iterator, Mapping
from email.utils import mktime_tz, parsedate_tz
from urllib.parse import urlencode, urljoin, urlsplit, urlunsplit

import requests
from urllib3.exceptions import ConnectTimeoutError, HTTPError

from resolver.config import ForumConfig
from resolver.config.addresses import ascii_address
from resolver.forums.challenge import challenger
from resolver.forums.deadline import DeadlineAdapter, deadline, time_left
from resolver.forums.page import Page
from resolver.forums.protocol import Challenged, ForumError, NotPosted, SlowDown, TooLong
from resolver.forums.proxy import proxy_for, refusal

# It has no version number, since phpBB logs out a client whose User-Agent changes.
USER_AGENT = "forum-resolver (a dice referee run by this board's staff)"
MAX_BYTES = 8 * 2**20
MAX_REDIRECTS = 5
LONGEST_WAIT = 3600.0

OnResponse = Callable[[Page], None]


class TooLarge(ForumError):
    """A response above the size cap. Asking for less may help."""


class _HungUp(ForumError):
    """The board closed the connection, as it may do to an idle one just as we reuse it."""


class _Client(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Even when told not to follow a redirect, requests would read its body without limit."""


class Session:
    """Statuses 429 and 5xx, anti-bot pages and network faults raise. The caller judges the rest.

    Addresses may be relative to the board's own. Messages name only a path, never a query,
    which may hold a session id.
    """

    def __init__(self, config: ForumConfig, on_response: OnResponse | None = None) -> None:
        self.url = config.url  # becomes https once the board redirects there
        self.board_time: float | None = None
        self._gap, self._timeout = config.request_gap, config.timeout
        self._on_response = on_response
        self._free_at = 0.0
        self._client = client = _Client()
        client.headers.update({"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"})
        for scheme in ("http://", "https://"):
            client.mount(scheme, DeadlineAdapter(max_retries=0))
        # Reading the environment costs more than a request on loopback, so it is done once.
        settings = client.merge_environment_settings(self.url, {}, None, None, None)
        client.trust_env, client.verify = False, settings["verify"]
        if not _is_loopback(urlsplit(self.url).hostname or ""):
            client.proxies = dict(settings["proxies"])

    @property
    def cookies(self) -> requests.cookies.RequestsCookieJar:
        return self._client.cookies

    def get(self, url: str, params: Mapping[str, str | int] | None = None) -> Page:
        """Fetch a page, following redirects within the board's host."""
        if params:
            url += ("&" if "?" in url else "?") + urlencode(params, safe=",")
        for _ in range(MAX_REDIRECTS + 1):
            url = self._on_board(url)
            try:
                page = self._request("GET", url)
            except _HungUp:
                page = self._request("GET", url)
            if not page.location:
                return page
            url = page.location
        raise ForumError(f"GET {urlsplit(page.url).path}: the board redirects in a circle")

    def post(
        self, url: str, body: bytes, referer: str, sending: Callable[[], None] | None = None
    ) -> Page:
        """Send a form once, calling `sending` just before.

        A redirect is returned and not followed, lest a fault on the next page be taken for
        the fate of the form.
        """
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Referer": referer}
        page = self._request("POST", self._on_board(url), body, headers, sending)
        if page.status == 413:
            raise TooLong(f"POST {urlsplit(page.url).path}: too long for the board's server (413)")
        if page.status in (307, 308):
            self._on_board(page.location or url)  # a move to https is noted for the next time
            raise ForumError(f"POST {urlsplit(page.url).path}: the board asks for it again")
        return page

    def close(self) -> None:
        self._client.close()

    def _on_board(self, url: str) -> str:
        home = urlsplit(self.url)
        try:
            target = urlsplit(ascii_address(urljoin(self.url + "/", url)))
            port = target.port
        except ValueError:
            raise ForumError("the board points to a malformed address") from None
        usual = 443 if home.scheme == "https" else 80
        other_port = target.scheme == home.scheme and (port or usual) != (home.port or usual)
        if target.hostname != home.hostname or target.scheme not in ("http", "https") or other_port:
            place = f"{target.scheme}://{target.netloc.rpartition('@')[2]}"[:100]
            raise ForumError(
                f"the board points to {place}, which is not {self.url}. "
                "If it has moved, change forum.url and run: resolver moved"
            )
        if (home.scheme, target.scheme) == ("http", "https"):
            home = home._replace(scheme="https", netloc=target.netloc.rpartition("@")[2])
            self.url = home.geturl()
        # A board behind a proxy may write http:// in its links. We never step back down to it.
        return urlunsplit((home.scheme, home.netloc, target.path, target.query, ""))

    def _request(
        self,
        method: str,
        url: str,
        body: bytes | None = None,
        headers: Mapping[str, str] | None = None,
        sending: Callable[[], None] | None = None,
    ) -> Page:
        proxy = proxy_for(url, self._client.proxies)
        if (pause := self._free_at - time.monotonic()) > 0:
            time.sleep(pause)
        if sending:
            sending()
        what = f"{method} {urlsplit(url).path}"
        deadline.set(time.monotonic() + self._timeout)
        try:
            with self._client.request(
                method, url, data=body, headers=headers, timeout=self._timeout, stream=True
            ) as response:
                content = _read(response, what)
        except (OSError, HTTPError, ValueError) as error:  # the errors of requests are OSErrors
            raise self._fault(what, error, proxy) from None  # the original quotes the whole address
        finally:
            self._free_at = time.monotonic() + self._gap
        page = Page(url, response.status_code, response.headers, content, method)
        self.board_time = _date(page.headers.get("Date", "")) or self.board_time
        if self._on_response:
            self._on_response(page)
        if proxy and page.status == 407:
            raise self._unreached(what, proxy, "it answered 407")
        if guard := challenger(page):
            raise Challenged(
                f"{what}: {guard} shows its anti-bot page in place of the board. Ask the board's "
                f"owner or hosting to let this server's IP address through {guard}",
                self._retry_after(page),
            )
        if page.status == 429:
            raise SlowDown(f"{what}: the board asks us to slow down (429)", self._retry_after(page))
        if page.status >= 500:
            raise ForumError(f"{what}: the board answered {page.status}", self._retry_after(page))
        return page

    def _retry_after(self, page: Page) -> float | None:
        value = page.headers.get("Retry-After", "").strip()
        if value.isdecimal():
            return min(float(value), LONGEST_WAIT)
        if until := _date(value):
            return min(max(until - (self.board_time or time.time()), 0), LONGEST_WAIT)
        return None

    def _fault(self, what: str, error: Exception, proxy: str | None) -> ForumError:
        causes = list(_causes(error))

        def caused_by(*kinds: type[BaseException]) -> bool:
            return any(isinstance(cause, kinds) for cause in causes)

        reason = getattr(causes[-1], "strerror", None) or type(causes[-1]).__name__
        # Not ProxyError, which urllib3 also raises for a connection dropped after the request.
        refused = refusal(causes[-1])
        if refused or caused_by(ConnectTimeoutError):  # which covers refusals and unknown names
            return self._unreached(what, proxy, refused or reason)
        if caused_by(TimeoutError, requests.Timeout):
            return ForumError(f"{what}: no whole answer in {self._timeout:g} s")
        if caused_by(ConnectionError):
            return _HungUp(f"{what}: the board dropped the connection")
        return ForumError(f"{what}: the connection failed ({reason})")

    def _unreached(self, what: str, proxy: str | None, reason: str) -> NotPosted:
        way = f" through the proxy {proxy}" if proxy else ""
        return NotPosted(f"{what}: can't connect to {self.url}{way} ({reason})")


def _read(response: requests.Response, what: str) -> bytes:
    chunks, size = [], 0
    for chunk in response.iter_content(2**16):  # counted after unpacking, which stops a gzip bomb
        time_left()
        chunks.append(chunk)
        size += len(chunk)
        if size > MAX_BYTES:
            raise TooLarge(f"{what}: the answer is larger than {MAX_BYTES // 2**20} MiB")
    return b"".join(chunks)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    # It ends at the socket's own error: beyond that is whatever our caller was handling.
    while error:
        yield error
        if not type(error).__module__.startswith(("requests", "urllib3")):
            return
        error = error.__cause__ or error.__context__


def _date(value: str) -> float | None:
    try:
        parts = parsedate_tz(value)
        return float(mktime_tz(parts)) if parts else None
    except (ValueError, OverflowError):
        return None


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
