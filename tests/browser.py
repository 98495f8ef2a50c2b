"""Headless Chromium for tests. Import both fixtures into a conftest or a test module:

from tests.browser import chromium, page  # noqa: F401
"""

import os
import shutil

import pytest

# The first has no window to draw, and takes a quarter less time.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
# Generous, because the tests share a few cores; a passing test never waits this long.
PATIENCE_MS = 60_000
# Half of a window's cost is its address bar and a spare process. This switch replaces
# Playwright's own, so it repeats those of its features that call home or change a page's timing.
SWITCHED_OFF = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,Translate"
)

# The words under a node that are cut in two by a line's end.
BROKEN_WORDS = r"""(root) => {
  const broken = [], range = document.createRange();
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (!holder.checkVisibility() || holder.matches(".whole")) continue; // an address to copy
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\p{L}\d]{2,}/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word);
    }
  }
  return broken;
}"""


def missing(what):
    """A developer may do without a browser or nginx; CI may not."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(f"CI must run every test, but {what}", pytrace=False)
    pytest.skip(what)


@pytest.fixture(scope="module")
def chromium():
    program = next(filter(None, map(shutil.which, NAMES)), None)
    if program is None:
        missing("there is no chromium on PATH")
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        missing("playwright is not installed")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[SWITCHED_OFF])
        yield browser
        browser.close()


@pytest.fixture
def page(chromium):
    """A tab the size of a phone, with cookies of its own."""
    context = chromium.new_context(viewport={"width": 390, "height": 844}, locale="ru-RU")
    context.set_default_timeout(PATIENCE_MS)
    yield context.new_page()
    context.close()
