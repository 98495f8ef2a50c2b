"""Makes sure that what the daemon reads is not what a guest is shown."""

import time

from resolver.config import ForumConfig
from resolver.forums.protocol import Forum, ForumError
from resolver.game.game import Game
from resolver.game.members import meet

QUIET_CHECK = 300  # seconds between checks of the session while nothing moves


class Login:
    def __init__(self, game: Game, forum: Forum, config: ForumConfig) -> None:
        self.game, self.forum, self.config = game, forum, config
        self.own_id = 0  # the daemon's account, once it has logged in
        self._checked = False  # in this poll
        self._checked_at = float("-inf")

    @property
    def overdue(self) -> bool:
        return time.monotonic() - self._checked_at > QUIET_CHECK

    def begin_poll(self) -> None:
        self._checked = False
        if not self.own_id:
            self.check()

    def check(self) -> None:
        """At most once a poll."""
        if not self._checked:
            self.held_since(self.forum.logins)

    def confirm(self, logins: int) -> None:
        if not self.held_since(logins):
            raise ForumError("the login was lost in the middle of a read")

    def held_since(self, logins: int) -> bool:
        """Check now. False if the session was lost since the forum counted so many logins."""
        account = self.forum.login()
        self._checked_at, self._checked, self.own_id = time.monotonic(), True, account.id
        self.game.game_masters = {*self.config.game_masters, account.id}
        meet(self.game, account.id, account.name)
        return self.forum.logins == logins
