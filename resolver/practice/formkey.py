"""The reply form's anti-spam script: new on every load, and the only source of two fields."""

import random
import string

MAX_OPEN_FORMS = 1000
_PIECES = 7
_DECOYS = 9


class FormKeys:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)
        self._issued: dict[str, dict[str, str]] = {}  # both fields, by the first one's name

    def issue(self, *, changed: bool = False) -> tuple[dict[str, str], str]:
        """Fresh fields, and a script that computes them. `changed` adds a step of a new kind."""
        fields = {self._hex(8): self._hex(40), self._hex(8): self._hex(8)}
        self._issued[next(iter(fields))] = fields
        if len(self._issued) > MAX_OPEN_FORMS:
            del self._issued[next(iter(self._issued))]
        return fields, _Script(self._random).write(fields, changed)

    def redeem(self, form: dict[str, str]) -> bool:
        """Whether a form carries both fields of one load. They work once."""
        fields = next((self._issued.pop(name) for name in form if name in self._issued), None)
        return fields is not None and fields.items() <= form.items()

    def _hex(self, digits: int) -> str:
        return self._random.randbytes(digits // 2).hex()


class _Script:
    def __init__(self, chance: random.Random) -> None:
        self._random = chance
        self._marker = chance.choice("GHJKLMNPQRSTVWXYZ")
        self._finder = self._name()

    def write(self, fields: dict[str, str], changed: bool) -> str:
        (key_name, key), (etc_name, etc) = fields.items()
        code = f"""formcode='<input type="hidden" name="{key_name}" value="{key}">';""".encode()
        cuts = [0, *sorted(self._random.sample(range(1, len(code)), _PIECES - 1)), len(code)]
        real = {self._name(): code[cuts[n] : cuts[n + 1]] for n in range(_PIECES)}
        decoys = {
            self._name(): self._random.randbytes(self._random.randint(8, 28))
            for _ in range(_DECOYS)
        }
        steps, result = self._chain(list(real))
        decoy_steps, _ = self._chain([next(iter(real)), *self._random.choices(list(decoys), k=5)])
        turns = [iter(steps)] * len(steps) + [iter(decoy_steps)] * len(decoy_steps)
        self._random.shuffle(turns)
        key_box, etc_box = (f"document.getElementById('{box}')" for box in ("formkey", "formetc"))
        empty_input = f'<input type="hidden" name="{etc_name}" value="">'
        statements = [
            f"{key_box}.innerHTML={self._literal(self._elements(real | decoys))}",
            *(next(turn) for turn in turns),
            *([f"{result}={result}.split('').join('')"] if changed else []),
            f"{key_box}.innerHTML={self._decoding(result)}",
            f"{etc_box}.innerHTML={self._literal(empty_input)}",
            f"{etc_box}.getElementsByTagName('*')[0].value={self._literal(etc)}",
        ]
        return (
            f"function process_form(the_form)\n{{\n\t{';'.join(statements)};\n\treturn true\n}}\n"
            f"function {self._finder}(id) {{return document.getElementById(id);}}"
        )

    def _elements(self, contents: dict[str, bytes]) -> str:
        ids, elements = list(contents), []
        wrapped = self._random.choice(ids)
        for element_id, content in contents.items():
            tag = self._random.choice(("div", "span", "p", "strong", "h1"))
            attributes = [f'id="{element_id}"']
            if self._random.random() < 0.5:  # a class that is some other element's id
                attributes.insert(self._random.randrange(2), f'class="{self._random.choice(ids)}"')
            element = f"<{tag} {' '.join(attributes)}>{self._encoded(content)}</{tag}>"
            if element_id == wrapped:
                element = f'<div id="{self._name()}">{element}</div>'
            elements.append(element)
        self._random.shuffle(elements)
        return "".join(elements)

    def _chain(self, ids: list[str]) -> tuple[list[str], str]:
        steps, so_far = [], "''"
        for element_id in ids:
            element, longer = self._name(), self._name()
            steps.append(f"{element}={self._finder}('{element_id}')")
            steps.append(f"{longer}={so_far}+{element}.innerHTML")
            so_far = longer
        return steps, so_far

    def _name(self) -> str:
        """The capital letter keeps it from spelling a JavaScript keyword."""
        letters = self._random.choices(string.ascii_letters, k=self._random.randint(6, 13))
        return "".join(letters) + self._random.choice(string.ascii_uppercase)

    def _encoded(self, content: bytes) -> str:
        return self._marker + content.hex(" ").upper().replace(" ", self._marker)

    def _literal(self, text: str) -> str:
        return self._decoding(f"'{self._encoded(text.encode())}'")

    def _decoding(self, value: str) -> str:
        return rf"unescape({value}.replace(/{self._marker}([\w]{{2}})/g,'%$1'))"
