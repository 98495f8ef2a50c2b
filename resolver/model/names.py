"""The key under which a name is filed. It is stored, so changing it needs a migration."""

import re

# Other letters stand for themselves: each miss costs `translate` an exception.
LOOK_ALIKES = {code: code for code in (*range(0x80), *range(0x430, 0x450))}
LOOK_ALIKES |= str.maketrans("abcehkmoptxyëё", "авсенкмортхуее")
WORD = re.compile(r"[^\W\d_]+|\d+")
_VOWELS = str.maketrans("", "", "аеиоуыэюяйь")
_IN_ENDINGS = "вгмнх"


def fold(text: str) -> str:
    """The spelling under which words are compared. It is never shown."""
    return text.lower().translate(LOOK_ALIKES)


def filed_under(name: str) -> str:
    """Each word's first letter and consonants, short of any that an ending could bring.

    Every grammatical case of a name gives the same key. Other names may share it.
    """
    words = WORD.findall(fold(name))
    return " ".join(w[0] + w[1:].translate(_VOWELS).rstrip(_IN_ENDINGS) for w in words) or name
