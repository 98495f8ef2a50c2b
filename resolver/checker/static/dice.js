// Throws dice from a key, as resolver/dice/faces.py and throw.py do.

const MOST_DICE = 10000;
const OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.floor(a / b),
};
const COMPARISONS = {
  ">=": (a, b) => a >= b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  "<": (a, b) => a < b,
  "=": (a, b) => a === b,
};
const GROUP = /^d(F|[1-9]\d{0,8})(?:(ro?)([<>=]+-?\d+))?(! ?)?(?:([kd])([hl])(\d+))?([<>=]+-?\d+)?/;

class BadNotation extends Error {}

const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const addedUp = (numbers) => numbers.join(" + ").replaceAll("+ -", "- ");

// A test is written as in the notation: ">=8".
function holds(test, value) {
  const [, sign, number] = /^([<>]=?|=)(-?\d+)$/.exec(test) ?? [];
  if (!sign) throw new BadNotation(test);
  return COMPARISONS[sign](value, Number(number));
}

// Gives the dice of one stage of a request, by their place in its line.
const diceOf = (key, request, stage) => (index, sides) => {
  for (let attempt = 0; ; attempt++) {
    const message = `${request}|${stage}|${index}|${attempt}`;
    const x = wordAt(hmac(key, message), 0) >>> 0;
    if (x < 2 ** 32 - (2 ** 32 % sides)) return { message, x, sides, face: (x % sides) + 1 };
  }
};

// Works a notation out while reading it. `spare` is how many dice may be added or rerolled.
// Each part gives its value, and its text with the dice that count in each group's place.
function throwDice(notation, dieAt, spare = Infinity) {
  const dice = [];
  const groups = [];
  let rest = notation;

  function take(pattern) {
    const found = pattern.exec(rest);
    if (found) rest = rest.slice(found[0].length);
    return found;
  }

  function need(pattern) {
    const found = take(pattern);
    if (!found) throw new BadNotation(notation);
    return found[0];
  }

  const chain = (signs, operand) => () => {
    let left = operand();
    for (let found; (found = take(signs));) {
      const sign = found[0];
      const right = operand();
      const text = `${left.text} ${sign.replace("*", "×")} ${right.text}`;
      left = { value: OPERATIONS[sign](left.value, right.value), text };
    }
    return left;
  };
  const expression = chain(/^[-+]/, chain(/^[*/]/, factor));

  function factor() {
    if (take(/^-/)) {
      const { value, text } = factor();
      return { value: -value, text: `-${text}` };
    }
    const count = atom();
    const marks = take(GROUP);
    return marks ? group(count.value, marks) : count;
  }

  function atom() {
    const opening = take(/^(min|max)?\(/);
    if (!opening) {
      const text = need(/^\d+/);
      return { value: Number(text), text };
    }
    const parts = [expression()];
    while (opening[1] && take(/^,/)) parts.push(expression());
    need(/^\)/);
    if (!opening[1]) return { value: parts[0].value, text: `(${parts[0].bare ?? parts[0].text})` };
    const value = Math[opening[1]](...parts.map((part) => part.value));
    return { value, text: String(value) };
  }

  function group(count, [, size, reroll, rerollIf, explode, keepOrDrop, end, howMany, hits]) {
    const fudge = size === "F";
    const sides = fudge ? 3 : Number(size);
    const own = [];
    const add = (fate) => {
      if (dice.length === MOST_DICE) throw new BadNotation(notation);
      const die = { ...dieAt(dice.length + 1, sides), ...fate };
      die.value = fudge ? die.face - 2 : die.face;
      dice.push(die);
      own.push(die);
    };
    while (own.length < count) add();
    // The list grows, so the extra dice get their turn too.
    for (const die of own) {
      const again = reroll && holds(rerollIf, die.value) && !(reroll === "ro" && die.replacement);
      if (!(again || (explode && die.face === sides)) || spare-- <= 0) continue;
      die.rerolled = again;
      add(again ? { replacement: true } : { added: true });
    }
    let kept = own.filter((die) => !die.rerolled);
    if (keepOrDrop) {
      const highest = (keepOrDrop === "k") === (end === "h");
      kept.sort((a, b) => (highest ? b.face - a.face : a.face - b.face));
      const staying = keepOrDrop === "k" ? Number(howMany) : Math.max(0, kept.length - howMany);
      for (const die of kept.splice(staying)) die.dropped = true;
    }
    if (own.length) groups.push({ name: `d${size}`, fudge, dice: own });
    const values = own.filter((die) => kept.includes(die)).map((die) => die.value);
    const bare = addedUp(values) || "0";
    return {
      value: hits ? values.filter((value) => holds(hits, value)).length : sumOf(values),
      text: /^\d+$/.test(bare) ? bare : `(${bare})`,
      bare,
      hits,
      // A reply has a short form for dice such as 2d6 and 4d6kh3.
      ordinary: !(fudge || reroll || explode || hits) && own.length > 0 && { sides, kept },
    };
  }

  const { value, text, bare, hits, ordinary } = expression();
  need(/^$/);
  return { notation, value, sum: bare ?? text, hits, ordinary, dice, groups };
}
