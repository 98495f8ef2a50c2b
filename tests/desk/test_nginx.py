"""The desk behind nginx with TLS, set up as docs/desk.md says."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from resolver.game.table.source import LARGEST_FILE
from tests.browser import missing
from tests.desk.running import running_desk
from tests.desk.visitor import PASSWORD, local
from tests.operations.running import until

GUIDE = Path(__file__).parents[2] / "docs/desk.md"
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=desk "
    "-addext subjectAltName=IP:127.0.0.1 -out fullchain.pem -keyout privkey.pem"
)


@contextmanager
def nginx(folder, desk):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if program is None:
        missing("there is no nginx")
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    server = re.search(r"```nginx\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.S)[1]
    server = server.replace("443", f"127.0.0.1:{port}").replace("http://127.0.0.1:8080", desk)
    server = server.replace("/etc/letsencrypt/live/desk.example.org", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    alone = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {scratch} {server} }}")
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            until(lambda: process.poll() is not None or (folder / "nginx.pid").exists())
            yield f"https://127.0.0.1:{port}"
        finally:
            process.terminate()


@pytest.fixture
def address(board, tmp_path):
    with running_desk(board, tmp_path) as desk, nginx(tmp_path, desk) as address:
        yield address


def test_a_gm_works_through_the_proxy(address, tmp_path):
    gm = local()
    gm.verify, gm.headers["Origin"] = str(tmp_path / "fullchain.pem"), address

    def send(path, files=None, **fields):
        csrf = BeautifulSoup(gm.get(address + path).text, "lxml").select_one("[name=csrf]")["value"]
        return gm.post(address + path, fields | {"csrf": csrf}, files=files)

    login = gm.get(f"{address}/log")
    assert login.url.startswith(f"{address}/login") and "Strict-Transport-Security" in login.headers
    assert gm.post(login.url, {"password": PASSWORD}).url.startswith(f"{address}/log")
    [cookie] = gm.cookies
    assert cookie.secure

    link = BeautifulSoup(send("/gms", name="Сова").text, "lxml").select_one("code.whole").text
    assert link.startswith(f"{address}/join/") and "Сова" in gm.get(link).text

    # nginx alone would stop at 1 MB, with a page of its own.
    too_big = send("/sheets/import", {"file": ("cats.csv", b" " * (LARGEST_FILE + 1))})
    assert too_big.status_code == 413 and "nginx" not in too_big.text

    kept = gm.cookies.copy()
    csrf = BeautifulSoup(gm.get(address).text, "lxml").select_one("[name=csrf]")["value"]
    gm.post(f"{address}/logout", {"csrf": csrf})
    gm.cookies = kept
    assert gm.get(f"{address}/log").url.startswith(f"{address}/login")
