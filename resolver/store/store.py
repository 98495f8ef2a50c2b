"""All of one forum's data."""

from pathlib import Path
from typing import Self

from resolver.store import datafile
from resolver.store.accounts import Accounts
from resolver.store.amendments import Amendments
from resolver.store.audit import Audit
from resolver.store.board import Board
from resolver.store.clans import Clans
from resolver.store.database import FILE_NAME, Database, StoreError
from resolver.store.exchanges import Exchanges
from resolver.store.flags import Flags
from resolver.store.found import FoundAnswers
from resolver.store.gms import Gms
from resolver.store.keys import Keys
from resolver.store.ledger import Ledger
from resolver.store.log import Log
from resolver.store.outbox import Outbox
from resolver.store.pending import Pending
from resolver.store.posts import Posts
from resolver.store.requests import Requests
from resolver.store.rounds import KeptRounds
from resolver.store.scenes import Scenes
from resolver.store.sheets import Sheets
from resolver.store.state import State
from resolver.store.topics import Topics


class Store:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.transaction, self.trial = db.transaction, db.trial
        self.repeatable_work, self.brief_write = db.repeatable_work, db.brief_write
        self.examine = db.examine
        self.state = State(db)
        self.board = Board(db, self.state)
        self.topics = Topics(db)
        self.posts = Posts(db)
        self.accounts = Accounts(db)
        self.requests = Requests(db)
        self.log = Log(db, self.state)
        self.exchanges = Exchanges(db)
        self.ledger = Ledger(db, self.state)
        self.clans = Clans(db)
        self.sheets = Sheets(db, self.state)
        self.scenes = Scenes(db)
        self.flags = Flags(db)
        self.audit = Audit(db)
        self.amendments = Amendments(db)
        self.gms = Gms(db)
        self.found = FoundAnswers(db)
        self.outbox = Outbox(db, self.found)
        self.keys = Keys(db, self.state)
        self.pending = Pending(db)
        self.rounds = KeptRounds(db)

    @classmethod
    def open(cls, data_dir: Path, backup_dir: Path | None = None) -> Self:
        """Starts a new game only where there is no sign of an old one."""
        try:
            if not datafile.exists(data_dir, backup_dir):
                datafile.create(data_dir)
        except OSError as error:
            raise StoreError(f"data_dir: cannot use {data_dir}: {error.strerror}") from None
        return cls(Database(data_dir / FILE_NAME))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.db.close()
