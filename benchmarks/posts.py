"""Role-play posts for the benchmarks: Russian prose with the usual markup, 4 KB of HTML each."""

import random
from functools import cache

from resolver.practice import bbcode

SIZE = 4096  # bytes of HTML in UTF-8
VARIETY = 200
TAGS = (
    "[охота нюх=2 ловкость=1]",
    "[охота нюх=1 ловкость=3 дичь=мышь]",
    "[травы мох, кошачья мята, паутина нюх=1 целительство=2]",
    "[кубик 2d6+1]",
)
_WORDS = (
    "ветер принёс запах мокрой хвои и далёкой реки кошка замерла прижавшись к земле уши дрогнули "
    "когда в папоротнике что-то зашуршало наставник учил её ждать но лапы сами несли вперёд над "
    "поляной уже поднималась луна а в лагере старейшины ждали добычу сезон выдался голодным"
)


@cache
def _prose(variant: int) -> str:
    chance, words = random.Random(variant), _WORDS.split()

    def sentence() -> str:
        return " ".join(chance.choices(words, k=chance.randint(5, 14))).capitalize() + "."

    # Narration, speech in bold, thoughts in italics, and now and then a colour or a smiley.
    styles = ("{}", "[b]— {}[/b]", "[i]«{}»[/i]", "[color=gray]{}[/color]", "{} :)")
    text = f"[quote=Ольха]{sentence()}[/quote]" if variant % 3 == 0 else ""
    while len(bbcode.render(text).encode()) < SIZE - 70:  # about half a sentence
        style = chance.choices(styles, (13, 4, 2, 0.5, 0.5))[0]
        text += style.format(sentence()) + chance.choices((" ", "\n", "\n\n"), (7, 1, 2))[0]
    return text


def post(number: int, tagged: bool) -> str:
    """As BBCode."""
    prose = _prose(number % VARIETY)
    return f"{prose}\n{TAGS[number // 10 % len(TAGS)]}" if tagged else prose
