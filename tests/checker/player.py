"""A player who copies from a board, and pastes into the checker saved as a file."""

from dataclasses import dataclass

from resolver.checker.page import page

COPY_ALL = "() => { getSelection().selectAllChildren(document.body); return `${getSelection()}`; }"
PASTE = """([reply, keys, round]) => {
  document.getElementById("round").value = round;
  document.getElementById("reply").value = reply;
  document.getElementById("keys").value = keys;
  document.getElementById("keys").dispatchEvent(new Event("input"));
  const cards = [...document.querySelectorAll("article")].map((card) => ({
    verdict: card.classList[0],
    text: card.textContent,
    faces: [...card.querySelectorAll(".working b")].map((face) => Number(face.textContent)),
    links: [...card.querySelectorAll("a")].map((link) => link.href),
  }));
  const pasted = document.querySelectorAll("#results :is(img, script)").length;
  const summary = document.getElementById("summary").textContent;
  // Or the browser would spend seconds laying it all out.
  document.getElementById("results").replaceChildren();
  document.getElementById("reply").value = "";
  return [cards, summary, pasted];
}"""


@dataclass
class Card:
    verdict: str
    text: str
    faces: list[int]
    links: list[str]


class Player:
    def __init__(self, context, folder):
        self.context, self.file, self.opened = context, folder / "checker.html", None
        self.board, self.tab, self.troubles = context.new_page(), context.new_page(), []
        self.tab.on("pageerror", lambda error: self.troubles.append(str(error)))
        self.tab.on("console", lambda message: self.troubles.append(message.text))
        self.tab.on("request", lambda r: r.url == self.file.as_uri() or self.troubles.append(r.url))

    def open(self, book, beacon=None):
        if self.opened != (book.version, beacon):
            self.file.write_text(page(book, beacon), encoding="ascii")
            self.tab.goto(self.file.as_uri())
            self.opened = book.version, beacon

    def copy(self, html):
        self.board.evaluate("html => { document.body.innerHTML = html; }", html)
        return self.board.evaluate(COPY_ALL)

    def paste(self, reply, keys="", round_=""):
        cards, self.summary, elements = self.tab.evaluate(PASTE, [reply, keys, round_])
        assert (self.troubles, elements) == ([], 0)
        return [Card(**card) for card in cards]

    def verdicts(self, reply, keys=""):
        return [card.verdict for card in self.paste(reply, keys)]
