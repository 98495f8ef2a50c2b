"""The soak's count finds what it is there to find."""

import re

from benchmarks.soak import count
from tests.boards import GM
from tests.daemon.witness import FIRE, HUNT


def test_the_count_sees_a_lost_a_doubled_and_a_changed_roll(board, serve, topic, keys_topic):
    service = serve(forum={"keys_topic": keys_topic.id})
    roll = service.say(topic, FIRE, HUNT)
    identity = re.search(r"§(\S+)", roll)[1]
    service.say(topic, GM, "[мастер ключ]")
    rest = [post.text for post in board.posts(keys_topic, by=GM)]
    forged = re.sub(r"(?<=След: )\d", lambda face: str(int(face[0]) % 6 + 1), roll)

    def found(posted, submitted=()):
        counted = count([identity], [*posted, *rest], list(submitted))
        return {name: references for name, references in counted.items() if references}

    assert found([roll], [roll, roll]) == {}
    assert found([], [roll]) == {"lost": {identity}}
    assert found([roll, roll]) == {"doubled": {identity}}
    assert found([forged]) == found([roll], [forged]) == {"changed": {identity}}
