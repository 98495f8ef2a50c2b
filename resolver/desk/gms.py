"""How a GM gets a login of their own, and loses it."""

import secrets
import time

from flask import current_app
from itsdangerous import BadSignature, Signer
from werkzeug.security import generate_password_hash

from resolver.desk.guard import SHARED
from resolver.desk.shown import tidy
from resolver.desk.wording import messages, refusal
from resolver.game.game import Game
from resolver.game.orders import Sender, audit
from resolver.language.words import fold
from resolver.model.messages import Message, Refusal
from resolver.store.gms import Gm
from resolver.store.posts import DAY
from resolver.tags.context import LONGEST_NAME

INVITATION_LASTS = 7 * DAY
SHORTEST_PASSWORD = 8
HASHING = "pbkdf2:sha256:600000"  # scrypt would take 32 MiB of a small server at each login


def named(game: Game, name: str) -> Gm | None:
    return next((gm for gm in game.store.gms.all() if fold(gm.name) == fold(tidy(name))), None)


def newcomer(game: Game, name: str) -> Gm:
    """One who is invited already is no news, so a double tap does no harm."""
    name = tidy(name)
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal("bad_name", longest=LONGEST_NAME)
    gm = named(game, name) or Gm(name)
    # Password managers keep the shared password under these.
    if gm.password or fold(name) in (fold(SHARED), fold(messages().gettext("gm"))):
        raise refusal(messages().gettext("The name “%(name)s” is taken."), name=name)
    return gm


def invite(game: Game, gm: Gm, by: Sender) -> None:
    """A password that is set holds until the link is used."""
    if not is_invited(gm):
        gm.invitation, gm.invited = secrets.token_urlsafe(9), time.time()
        _save(game, gm, by, "gm_invited")


def is_invited(gm: Gm) -> bool:
    return bool(gm.invitation) and time.time() < gm.invited + INVITATION_LASTS


def signed_invitation(gm: Gm) -> str:
    return _signer().sign(gm.invitation).decode()


def invited_by(game: Game, signed: str) -> Gm | None:
    try:
        invitation = _signer().unsign(signed).decode()
    except BadSignature:
        return None
    invited = filter(is_invited, game.store.gms.all())
    return next((gm for gm in invited if gm.invitation == invitation), None)


def hashed(password: str) -> str:
    """Slow, so it is done before the data is locked."""
    if len(password) < SHORTEST_PASSWORD:
        short = messages().gettext("A password needs at least %(count)s characters.")
        raise refusal(short, count=SHORTEST_PASSWORD)
    return generate_password_hash(password, HASHING)


def set_password(game: Game, gm: Gm, password_hash: str) -> None:
    """Whoever knew the old one is logged out."""
    gm.password, gm.invitation = password_hash, ""
    game.store.gms.log_out_everywhere(gm)
    _save(game, gm, Sender(gm.name, "desk"), "gm_password")


def remove(game: Game, gm: Gm, by: Sender) -> None:
    game.store.gms.remove(gm)
    audit(game, by, "login", "", Message("gm_removed", name=gm.name))


def _save(game: Game, gm: Gm, by: Sender, news: str) -> None:
    game.store.gms.save(gm)
    audit(game, by, "login", "", Message(news, name=gm.name))


def _signer() -> Signer:
    assert current_app.secret_key
    return Signer(current_app.secret_key, salt="invitation", sep="~")
