"""After a restore, sheets, stores and animals come out as they were."""

from resolver.game import sheet_table
from tests.daemon.test_restore import back_up, restore, whole
from tests.daemon.witness import FIRE, GREY
from tests.game.arena import RULES

SHEET = f"[мастер анкета {FIRE} игрок={FIRE} племя=Грозовое сила=3 шкура=1]"


def state(service):
    rows = service.store.db.run(
        "SELECT kind, owner, change, field, item, sets, entry_id FROM effects ORDER BY moment, id"
    )
    return list(map(tuple, rows)), list(sheet_table.export(service.game))


def test_effects_secrets_and_corrections_are_made_again_once(board, serve, topic, keys_topic):
    forum = {"keys_topic": keys_topic.id, "game_masters": [board.accounts[GREY].id]}
    service = serve(forum=forum, rules=str(RULES))
    service.say(topic, FIRE, "[удить]")
    service.say(topic, GREY, SHEET)
    back_up(service)
    service.say(topic, FIRE, "[еда] [впасть в ярость] [наскок на лису] [голод] [атака на лису]")
    service.say(topic, GREY, "[мастер пересчёт 4 сила=1 причина=ошибка]")
    service.say(topic, GREY, "[мастер отмена 2 причина=ошибка]")
    service.say(topic, FIRE, "[прогулка] [отдых]")
    before = state(service)
    assert {row[0] for row in before[0]} == {"count", "stock", "number", "condition"}
    assert whole(restore(service)) == whole(service.log)
    assert state(service) == before
