"""Logging in and out, invitations, and the list of GMs."""

from flask import Blueprint, abort, flash, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from resolver.desk import gms, guard
from resolver.desk.visit import current_game, desk, whole
from resolver.desk.wording import messages, refusal
from resolver.model.messages import Refusal
from resolver.store.gms import Gm

pages = Blueprint("logins", __name__)


@pages.route("/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("login.html")
    # Any other name means the shared password: a password manager may have filled one in.
    gm = gms.named(current_game(), request.form.get("username", ""))
    if not guard.is_password(request.form.get("password", ""), gm):
        return render_template("login.html", wrong=True), 403
    guard.log_in(gm)
    return redirect(guard.own_page(request.args.get("next", "")), 303)


@pages.route("/logout", methods=["GET", "POST"])
def logout() -> Response:
    if guard.current_login():
        if request.method != "POST":  # an older page may send one here after logging in
            return redirect("/", 303)
        guard.require_token()
        guard.log_out()
    return redirect(url_for(".login"), 303)


@pages.route("/join/<invitation>", methods=["GET", "POST"])
def join(invitation: str) -> ResponseReturnValue:
    """Only the POST uses the link up, since a messenger fetches it for a preview."""
    game = current_game()
    gm = gms.invited_by(game, invitation)
    if gm is None or request.method != "POST":
        return render_template("join.html", gm=gm), 200 if gm else 410
    try:
        password = gms.hashed(request.form.get("password", ""))
    except Refusal as refused:
        return render_template("join.html", gm=gm, refused=refused), 422
    with game.store.transaction():
        if gm := gms.invited_by(game, invitation):  # unless a second tap was faster
            gms.set_password(game, gm, password)
            guard.log_in(gm)
    return redirect("/", 303)


@pages.route("/gms", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    if request.method == "POST":
        try:
            flash(_change_password(g.gm) if g.gm else _manage())
            return redirect(url_for(".index"), 303)
        except Refusal as refused:
            g.refusal = refused
    everyone = current_game().store.gms.all()
    links = {gm.id: _link(gm) for gm in everyone if gms.is_invited(gm)}
    page = render_template("gms.html", gms=everyone, links=links, lasts=gms.INVITATION_LASTS)
    return page, 422 if request.method == "POST" else 200


def _manage() -> str:
    game, form, gettext = current_game(), request.form, messages().gettext
    with game.store.transaction():
        if "name" in form:
            gm = gms.newcomer(game, form["name"])
        elif found := game.store.gms.get(whole(form.get("gm"))):
            gm = found
        else:
            raise refusal(gettext("That GM has been removed already."))
        if "remove" in form:
            gms.remove(game, gm, guard.sender())
            return gettext("%(name)s can no longer log in.") % {"name": gm.name}
        gms.invite(game, gm, guard.sender())
        return gettext("The link for %(name)s is ready. Send it privately.") % {"name": gm.name}


def _change_password(gm: Gm) -> str:
    game, form, gettext = current_game(), request.form, messages().gettext
    if "password" not in form:
        abort(403)
    if not guard.is_password(form.get("old", ""), gm):
        raise refusal(gettext("That isn't your present password."))
    password = gms.hashed(form["password"])
    with game.store.transaction():
        gms.set_password(game, game.store.gms.get(gm.id) or abort(403), password)
        guard.log_in(gm)
    return gettext("Your password is changed, and your other devices are logged out.")


def _link(gm: Gm) -> str:
    config = desk().config.desk
    address = (config and config.url) or session["address"] or request.host_url.rstrip("/")
    return address + url_for(".join", invitation=gms.signed_invitation(gm))
