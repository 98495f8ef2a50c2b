"""The Forum protocol on MyBB.ru. It was built from public evidence, not on a live board."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from resolver.config import ForumConfig
from resolver.forums.forms import encode
from resolver.forums.http import OnResponse, Session
from resolver.forums.mybbru.api import Api
from resolver.forums.mybbru.login import Login
from resolver.forums.mybbru.reader import Reader
from resolver.forums.mybbru.topics import TopicList
from resolver.forums.mybbru.writer import Writer
from resolver.forums.protocol import Account, Known, Missing, Post, Recall, Sent, Topic

MAX_POST_BYTES = 65535


class MybbRu:
    markup = "bbcode"
    footer_tags = ("size=10", "color=gray")  # its sizes are pixels
    merge_window = 0

    def __init__(
        self, config: ForumConfig, password: str, on_response: OnResponse | None = None
    ) -> None:
        # Where the evidence allows several behaviours, the one that this board has shown.
        self.variants: dict[str, str] = {}
        self._session = Session(config, on_response)
        api = Api(self._session, self.variants)
        self._login = Login(self._session, api, config.username, password, self.variants)
        self._reader = Reader(api, self._login, self.variants)
        self._topics = TopicList(api, self._login, self._reader.last_post)
        self._writer = Writer(self._session, self._login, self.variants)

    @property
    def logins(self) -> int:
        return self._login.count

    @property
    def board_time(self) -> float | None:
        return self._session.board_time

    def fits(self, text: str) -> bool:
        return len(encode(text, "cp1251")) <= MAX_POST_BYTES

    def login(self) -> Account:
        self._login.mend()
        return self._login.account()

    def sections(self) -> dict[int, str]:
        """The title of each section that the account can see, by its id."""
        return self._reader.sections()

    def topics(
        self, sections: Sequence[int], known: Known, recall: Recall = Topic
    ) -> Iterator[Topic]:
        return self._topics.topics(sections, known)

    def posts(self, topic: Topic, after: int, expected: int = 0) -> Iterator[Post]:
        return self._reader.posts(topic, after, expected)

    def reread(self, wanted: Mapping[Topic, Sequence[int]]) -> Iterator[Post | Missing]:
        return self._reader.reread(wanted)

    def check_reply_form(self, topic: Topic) -> None:
        """Raise what `reply` would raise before sending, and post nothing."""
        self._writer.check_form(topic)

    def reply(self, topic: Topic, text: str, sending: Callable[[], None]) -> Sent:
        return self._writer.reply(topic, text, sending)

    def close(self) -> None:
        self._session.close()
