"""A game on a board that merges a member's consecutive replies into one post."""

import re
import time

import pytest

from resolver.config import Config, PollConfig
from resolver.daemon.daemon import Daemon
from resolver.game.orders import Sender, give_written
from resolver.model.beacon import Round
from resolver.practice.beacon import Beacon
from resolver.store.database import Database
from resolver.store.store import Store
from tests.daemon.witness import HUNT, flags, pass_time
from tests.html.conftest import site  # noqa: F401
from tests.html.mock_board import ACCOUNT, USERNAME
from tests.html.mybb_board import SEAM
from tests.playing import log_of

pytestmark = pytest.mark.parametrize("site", ["mybb"], indirect=True)

OURS = {"user_id": ACCOUNT, "name": USERNAME}
OTHER = {"user_id": 10, "name": "Искра"}
FAULTY = "[охота нюх=много]"


class Game:
    def __init__(self, board, **settings):
        self.board, self.store, self.settings = board, Store(Database()), settings
        self.restart()

    def restart(self):
        config = Config(forum=self.board.config(), poll=PollConfig(settle=600), **self.settings)
        self.daemon = Daemon(config, self.store, self.board.forum())
        self.turn()

    def turn(self, deliver=True):
        assert self.daemon.turn(deliver)

    def recheck(self):
        self.store.state.set("rechecked", 0)
        self.turn()

    def say(self, text, deliver=True, topic=1, **details):
        """With no delivery, as under flood control, the post stays its topic's last."""
        post_id = self.board.write(topic, text, **details)
        self.turn(deliver)
        return post_id

    def edit(self, post_id, text, deliver=True):
        (post,) = (post for post in self.board.threads[1].posts if post.id == post_id)
        post.body = text
        self.store.state.set("rechecked", 0)
        self.turn(deliver)

    def backup(self):
        copy = Database()
        self.store.db.connection.backup(copy.connection)
        return Store(copy)

    def cost(self):
        self.board.requests.clear()
        self.turn()
        return len(self.board.requests)

    @property
    def shown(self):
        posts = [post for thread in self.board.threads.values() for post in thread.posts]
        return re.findall(r"§([\w/.]+)", " ".join(post.body for post in posts))

    @property
    def statuses(self):
        return [entry["status"] for entry in log_of(self.daemon.game)]


@pytest.fixture
def game(site):  # noqa: F811
    site.write(1, posted=0, **OTHER)
    return Game(site)


def test_a_tag_merged_into_prose_is_answered_at_the_next_poll_with_a_time_of_its_own(game):
    post = game.say("Крадусь")
    pass_time(game, 100)
    merged_at = time.time()
    assert game.say(HUNT) == post
    assert game.shown == [f"{post}/hunt/1"]
    assert game.store.requests.get(f"{post}/hunt/1").at >= merged_at


def test_a_second_tag_is_a_new_request_like_one_in_a_new_post(game):
    earlier = game.say(HUNT)
    post = game.say(HUNT, deliver=False)
    game.say(HUNT)
    game.recheck()
    assert game.shown == [f"{earlier}/hunt/1", f"{post}/hunt/1", f"{post}/hunt/2"]
    assert (game.statuses, flags(game)) == (["resolved"] * 3, [])


def test_a_tag_merged_just_before_our_reply_is_rolled_too(game):
    def merge(request):
        if request.method == "POST":
            game.board.before = lambda request: None
            game.board.write(1, HUNT)

    game.board.before = merge
    game.say(HUNT)
    assert (game.statuses, len(game.shown), flags(game)) == (["resolved"] * 2, 2, [])


def test_a_tag_merged_while_a_roll_waits_for_the_beacon_gets_a_later_round(site, monkeypatch):  # noqa: F811
    monkeypatch.setattr("resolver.config.beacon.MARGIN", -10)  # so that each round is out already
    monkeypatch.setattr("resolver.daemon.rounds.SHORTEST_PAUSE", 0.02)
    site.write(1, posted=0, **OTHER)
    with Beacon(period=1) as beacon:
        site.let_through(beacon.url)
        beacon.faults["practice"] = "down"
        game = Game(site, beacon=beacon.settings() | {"wait": 600})
        post = game.say(HUNT)
        pass_time(game, 100)
        game.store.db.run("UPDATE pending SET asked = asked - 100")
        game.store.db.run("UPDATE posts SET revised = at")
        assert (game.say(HUNT), game.shown) == (post, [])
        beacon.faults.clear()
        game.daemon.linger(30)
        game.turn()
        game.daemon.line.rest()
    first, second = (Round.of(game.store.log.get(roll).beacon).number for roll in (1, 2))
    assert second - first >= 100
    assert (game.shown, flags(game)) == ([f"{post}/hunt/1", f"{post}/hunt/2"], [])


def test_a_seam_typed_once_the_dice_are_shown_is_an_afterthought(game):
    post = game.say(HUNT)
    game.edit(post, HUNT + SEAM + HUNT)
    assert game.statuses == ["resolved", "held"]


def test_a_line_drawn_above_a_rolled_tag_rolls_nothing_again(game):
    post = game.say(HUNT, deliver=False)
    game.edit(post, "Вечер" + SEAM + HUNT, deliver=False)
    game.edit(post, "Вечер" + SEAM + "Ночь" + SEAM + "[охота нюх=1]")
    assert (game.statuses, flags(game)) == (["resolved"], ["edited"])


def test_a_merged_tag_is_apart_from_the_others_though_their_seams_were_edited_out(game):
    post = game.say(f"Вечер{SEAM}{HUNT}", deliver=False)
    game.edit(post, HUNT, deliver=False)
    game.say(HUNT)
    assert (game.statuses, flags(game)) == (["resolved"] * 2, [])


def test_a_merged_tag_cannot_take_the_dice_of_a_removed_one(game):
    post = game.say(HUNT, deliver=False)
    game.edit(post, "Передумала", deliver=False)
    game.say(HUNT)
    assert (game.shown, flags(game)) == ([f"{post}/hunt/1", f"{post}/hunt/2"], ["removed"])


def test_a_merged_tag_cannot_take_the_dice_of_a_deleted_post(game):
    lucky, post = game.say(HUNT), game.say("Крадусь")
    game.board.delete(1, lucky)
    game.recheck()
    game.recheck()
    game.say(HUNT)
    assert game.shown == [f"{lucky}/hunt/1", f"{post}/hunt/1"]
    assert "deleted" in flags(game)


def test_a_faulty_tag_is_not_kept_as_a_spare_behind_a_merged_one(game):
    post = game.say(FAULTY, deliver=False)
    game.say(HUNT)
    game.edit(post, "[охота нюх=1]" + SEAM + HUNT)
    assert game.statuses == ["refused", "resolved"]


def test_a_post_that_a_moderator_glues_to_the_one_before_keeps_its_roll(game):
    first = game.say("Крадусь")
    second = game.say(HUNT, deliver=False, merge=False)
    game.board.delete(1, second)
    game.edit(first, "Крадусь" + SEAM + HUNT)
    game.recheck()
    assert (game.shown, flags(game)) == ([f"{second}/hunt/1"], [])


def test_a_tag_merged_into_history_is_rolled_and_the_history_is_not(site):  # noqa: F811
    post = site.write(1, HUNT)
    game = Game(site)
    game.say(HUNT)
    assert (game.shown, game.statuses) == ([f"{post}/hunt/2"], ["resolved"])


def test_a_tag_merged_while_the_daemon_was_down_for_hours_is_rolled(game):
    post = game.say("Крадусь")
    game.board.write(1, HUNT)
    pass_time(game, 5 * 3600)
    game.store.state.set("polled", time.time() - 5 * 3600)
    game.restart()
    assert game.shown == [f"{post}/hunt/1"]


def test_a_merged_reply_of_unknown_fate_is_found_and_not_sent_again(game):
    def store_and_fail(request):
        if request.method == "POST":
            game.board.before = lambda request: None
            game.board(request)
            return 503, {}, ""
        return None

    post = game.say(FAULTY)
    game.turn()
    game.board.before = store_and_fail
    game.edit(post, HUNT)
    assert game.store.outbox.count_waiting() == 1
    pass_time(game, 601)
    game.restart()
    assert (game.shown[1:], game.store.outbox.count_waiting()) == ([f"{post}/hunt/1"], 0)
    assert len(game.board.threads[1].posts) == 3


def test_a_gm_who_writes_from_the_daemons_account_is_heard_in_its_replies(game):
    game.say(HUNT)
    game.turn()
    reply = game.board.write(1, "[мастер погода=дождь]", **OURS)
    game.recheck()
    game.say(HUNT, **OURS)
    game.recheck()
    assert [reference.partition(".")[0] for reference in game.shown[1:]] == [
        f"{reply}/gm/1",
        f"{reply}/hunt/1",
    ]
    assert (game.statuses, flags(game)) == (["resolved"] * 2, [])


@pytest.mark.parametrize("backed_up", ["before the post", "before the merge"])
def test_after_a_restore_merged_tags_come_out_as_they_did(game, backed_up):
    early = game.backup()
    game.say(HUNT, deliver=False)
    late = game.backup()
    game.say(HUNT)
    game.say(HUNT, **OURS)
    game.recheck()
    shown, log = game.shown, log_of(game.daemon.game)
    game.store = early if backed_up == "before the post" else late
    game.restart()
    game.recheck()
    assert (game.shown, len(shown)) == (shown, 3)
    assert [e["rolls"] for e in log_of(game.daemon.game)] == [e["rolls"] for e in log]


def test_after_a_restore_a_reply_merged_into_a_remembered_one_is_not_sent_again(game):
    post = game.say(FAULTY)
    game.turn()
    backup = game.backup()
    game.edit(post, HUNT)
    shown, game.store = game.shown, backup
    game.restart()
    game.recheck()
    assert (game.shown, game.statuses, flags(game)) == (shown, ["resolved"], ["restored"])


@pytest.mark.parametrize("author", [{}, OURS], ids=["a player's roll", "the account's own"])
def test_after_a_restore_a_void_that_was_merged_into_a_remembered_reply_stands(game, author):
    game.say(HUNT, **author)
    game.turn()
    backup = game.backup()
    give_written(game.daemon.game, "[мастер отмена 1 причина=ошибка]", Sender("Сова", "desk"))
    game.turn()
    shown, game.store = game.shown, backup
    game.restart()
    assert (game.shown, len(shown), game.statuses) == (shown, 2, ["void"])


def test_a_topic_opened_while_a_last_post_is_being_looked_up_is_no_history(game):
    def hurry(request):
        if "page=last" in request.url:
            game.board.before = lambda request: None
            game.board.write(2, HUNT)
            game.board.write(1, **OTHER)

    game.board.before = hurry
    game.say("Крадусь")
    game.turn()
    assert game.statuses == ["resolved"]


def test_topics_that_could_not_be_opened_at_the_first_run_are_still_history(site):  # noqa: F811
    site.write(1, HUNT, posted=0)
    site.before = lambda request: site._notice("Нельзя") if "showthread" in request.url else None
    store = Store(Database())
    daemon = Daemon(Config(forum=site.config()), store, site.forum())
    assert not daemon.turn()
    site.before = lambda request: None
    assert daemon.turn() and daemon.turn()
    assert log_of(daemon.game) == []


def refuse(board, topic):
    def before(request):
        return board._notice("Нет такой темы") if f"tid={topic}&" in request.url else None

    board.before = before


def test_an_old_topic_that_never_opens_does_not_keep_its_section_from_being_watched(site):  # noqa: F811
    site.write(1, HUNT, posted=0)
    site.write(2, posted=1, **OTHER)
    refuse(site, 1)
    game = Game(site)
    first = game.say(HUNT, topic=2)
    site.before = lambda request: None
    game.turn()
    second = game.say(HUNT)
    assert (game.shown, flags(game)) == ([f"{second}/hunt/1", f"{first}/hunt/1"], [])


def test_a_new_topic_that_does_not_open_is_flagged_and_answered_once_it_does(game):
    refuse(game.board, 2)
    late = game.board.write(2, HUNT)
    other = game.say(HUNT)
    assert (game.shown, flags(game)) == ([f"{other}/hunt/1"], ["unreadable"])
    game.board.before = lambda request: None
    game.recheck()
    assert (game.shown[1:], flags(game)) == ([f"{late}/hunt/1"], [])


def test_a_topic_whose_end_cannot_be_opened_holds_up_no_other(game):
    broken = game.board.write(1, HUNT)
    game.board.before = lambda r: (500, {}, "") if re.search(r"(tid|t)=1\b", r.url) else None
    other = game.board.write(2, HUNT)
    game.board.theme = lambda page: page.replace('tid=1">Печать', 'tid=9">Печать')
    for _ in range(3):
        game.daemon.turn()
    assert (game.shown, flags(game)) == ([f"{other}/hunt/1"], ["unreadable"])
    game.board.before, game.board.theme = lambda request: None, str
    game.recheck()
    assert (game.shown[0], flags(game)) == (f"{broken}/hunt/1", [])


def test_a_quiet_poll_costs_a_request_more_for_each_post_that_may_grow(game, monkeypatch):
    assert game.cost() == 1
    game.say(HUNT)
    game.turn()
    assert game.cost() == 1  # the last post is our own
    game.say("Крадусь", topic=2)
    game.say("Крадусь", topic=3)
    assert game.cost() == 3
    monkeypatch.setattr("resolver.daemon.merges.EACH_POLL", 1)
    game.board.write(2, HUNT)
    game.board.write(3, HUNT)
    for rolled in (2, 3):  # each in its turn
        game.turn(deliver=False)
        assert len(game.statuses) == rolled
    game.turn()
    game.say("Крадусь", topic=2)
    pass_time(game, 3600 + 121)
    game.turn()
    assert game.cost() == 1
