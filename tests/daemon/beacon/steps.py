"""What the tests of the beacon do to a game, and read from it."""

from resolver.config.beacon import BeaconConfig
from resolver.game.orders import Sender, give_written
from tests.daemon.witness import GREY
from tests.operations.running import command

DICE = "[кубик 10d100]"
ATTACK = f"[атака цель={GREY} сила=10]"
HELD = "[проверка бонус=3]"
HEALTH = "keys: {жизнь: {type: number, role: health, record: sheet, start: 50, max: 50}}"
EARLIER = 10  # seconds


def go_down(beacon, fault="down"):
    beacon.faults |= {"a": fault, "b": fault}


def come_back(service, beacon):
    beacon.faults.clear()
    service.daemon.linger(30)
    service.turn()


def time_runs_out(service):
    service.store.db.run("UPDATE pending SET joined = joined - 600, asked = asked - 600")
    service.daemon.linger(30)


def start_with(service, settings):
    beacon = settings and BeaconConfig.model_validate(settings)
    service.config = service.config.model_copy(update={"beacon": beacon})
    service.restart()


def order(service, text):
    return give_written(service.game, f"[мастер {text}]", Sender("Сова", "desk"))


def round_of(entry):
    return entry["beacon"]["round"]


def faces(entry):
    return [roll["dice"] for roll in entry["rolls"]]


def verify(service):
    return command("verify", "--config", service.config_path)
