import pytest

from resolver.forums.protocol import Challenged, Topic
from tests.html.mock_board import CHALLENGE, SECTION


@pytest.mark.parametrize("step", range(7))
def test_a_challenge_is_named_at_every_step_and_leaves_no_mark(site, step):
    def play():
        (topic,) = forum.topics([SECTION], bool)
        list(forum.posts(topic, 0))
        forum.reply(Topic(1), "Бросок", list)

    site.write(1)
    forum = site.forum()
    site.before = lambda request: CHALLENGE if len(site.requests) == step + 1 else None
    with pytest.raises(Challenged, match="Cloudflare"):
        play()
    assert len(site.requests) == step + 1
    play()
    assert len(site.threads[1].posts) == 2
