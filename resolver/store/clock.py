"""Keeps the daemon's stored waits as long as they were when the machine's clock is set back."""

from resolver.store.store import Store

_TIMES = ("polled", "rechecked", "digested", "replied", "post_not_before")
_COLUMNS = {
    "outbox": ("created", "not_before"),
    "posts": ("seen", "hinted", "deferred", "revised"),
    "pending": ("asked", "joined"),
    "dice_keys": ("started",),
}


def set_back(store: Store, seconds: float, now: float) -> None:
    """Move back the times that this machine wrote and that now lie ahead."""
    with store.transaction():
        for name in _TIMES:
            if (at := store.state.get(name, 0)) > now:
                store.state.set(name, at - seconds)
        for table, columns in _COLUMNS.items():
            for column in columns:
                sql = f"UPDATE {table} SET {column} = {column} - ? WHERE {column} > ?"
                store.db.run(sql, seconds, now)
