"""A roll's page says which round it took, or that it waits for one."""

import pytest

from resolver.game.pending import Arrival
from resolver.game.referee import Referee
from resolver.store.rounds import KeptRound

MARK, URL = "1000/fe290beca10872ef", "https://drand.example/public/1000"


@pytest.mark.parametrize(
    ("arrival", "said"), [(Arrival(MARK), "Раунд маяка 1000"), (Arrival(), "без маяка")]
)
def test_an_approved_roll_waits_and_then_names_its_round(table, gm, arrival, said):
    table.store.state.set("beacon", True)
    table.store.rounds.save(KeptRound(MARK, "00", "00", URL))
    table.post("Ольха", "[проверка бонус=3]")
    post = table.last
    table.gm("одобрить 1")
    page = gm.client.get("/rolls/1").text
    assert "ждёт маяк" in page and "Одобрить" not in page
    (request,) = table.store.requests.of_post(post.id)
    assert Referee(table.game).take_turn(post, request, arrival)
    table.store.pending.remove(request.identity)
    page = gm.client.get("/rolls/1").text
    assert said in page and "ждёт маяк" not in page
    assert (URL in page) == (arrival.mark == MARK)
