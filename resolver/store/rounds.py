"""The beacon's rounds that the log has used."""

from dataclasses import dataclass

from resolver.store.database import Database, from_row


@dataclass(frozen=True)
class KeptRound:
    """A row of `rounds`; the schema explains the fields."""

    mark: str
    signature: str = ""
    public_key: str = ""
    url: str = ""


class KeptRounds:
    def __init__(self, db: Database) -> None:
        self.db = db

    def get(self, mark: str) -> KeptRound:
        """One that isn't kept has no signature."""
        row = self.db.one("SELECT * FROM rounds WHERE mark = ?", mark)
        return from_row(KeptRound, row) if row else KeptRound(mark)

    def save(self, kept: KeptRound) -> None:
        self.db.put("rounds", vars(kept))

    def unsigned(self) -> list[str]:
        return [mark for (mark,) in self.db.run("SELECT mark FROM rounds WHERE signature = ''")]
