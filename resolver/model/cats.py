"""Those who play. Each has an id; a name is a label that may change."""

from dataclasses import dataclass, field

from resolver.model.facts import Fact
from resolver.model.names import LOOK_ALIKES, WORD

NO_CLAN = 0


@dataclass(frozen=True)
class Cat:
    """Whoever acts. The id is `sheet:7`, `account:12`, `animal:лиса` or `name:ольха`.

    An animal with a state of its own is one of many: `animal:лиса/12/2/0001` is the second fox of
    topic 12, in its first fight there.
    """

    id: str
    name: str
    user_id: int = 0
    clan: str = ""
    clan_id: int = NO_CLAN

    @property
    def animal(self) -> bool:
        return self.id.startswith("animal:")

    @property
    def species(self) -> str:
        return self.id.removeprefix("animal:").partition("/")[0] if self.animal else ""

    @property
    def sheet_id(self) -> int | None:
        kind, _, number = self.id.partition(":")
        return int(number) if kind == "sheet" else None


def stranger(name: str) -> Cat:
    """A cat that a GM names and that has neither a sheet nor an account."""
    return Cat(f"name:{' '.join(WORD.findall(name.lower().translate(LOOK_ALIKES))) or name}", name)


@dataclass
class Sheet:
    name: str
    id: int | None = None
    former: list[str] = field(default_factory=list)
    owner_id: int | None = None
    owner_name: str = ""  # stands for the owner until that account is first seen
    clan: str = ""
    clan_id: int = NO_CLAN
    facts: dict[str, Fact] = field(default_factory=dict)
    archived: bool = False

    @property
    def cat(self) -> Cat:
        return Cat(f"sheet:{self.id or 0}", self.name, self.owner_id or 0, self.clan, self.clan_id)
