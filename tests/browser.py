"""Headless Chromium for tests. Import both fixtures into a conftest or a test module:

from tests.browser import chromium, page  # noqa: F401
"""

import os
import shutil

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Generous, because the tests share a few cores; a passing test never waits this long.
PATIENCE_MS = 60_000


def _missing(what):
    """A developer may do without a browser; CI may not."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(f"CI must run the browser tests, but {what}", pytrace=False)
    pytest.skip(f"browser tests skipped: {what}")


@pytest.fixture(scope="module")
def chromium():
    program = next(filter(None, map(shutil.which, NAMES)), None)
    if program is None:
        _missing("there is no chromium on PATH")
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        _missing("playwright is not installed")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def page(chromium):
    """A tab the size of a phone, with cookies of its own."""
    context = chromium.new_context(viewport={"width": 390, "height": 844}, locale="ru-RU")
    context.set_default_timeout(PATIENCE_MS)
    yield context.new_page()
    context.close()
