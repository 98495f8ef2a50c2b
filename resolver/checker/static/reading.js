// Finds answers and keys in whatever was copied from a forum.

const FORUM = JSON.parse(document.getElementById("forum").textContent);
// Those in the forum's language come first: the rulebook's own texts, then the usual ones.
const OWN_WORDINGS = FORUM.ownWordings.map(wordingOf);
const WORDINGS = [...OWN_WORDINGS, ...FORUM.otherWordings.map(wordingOf)];
const USUAL_SIDES = 6;
const LONGEST_LINE = 50000;
const REFERENCE = /§((?:\d{1,15}\/[\p{L}\p{N}_-]+|[a-z]+)\/[\da-f-]+)(?:\.\w+)*/gu;
const KEY_NAME = /\b\d{1,5}-[0-9a-f]{4}\b/;

// The named groups of the first wording in which a text is of this kind, if any.
function read(kind, text) {
  const found = WORDINGS.map((wording) => wording[kind].exec(text)).find(Boolean);
  return found && { ...found.groups };
}

// Also takes the markup off a reply that was copied from a quoting form.
const linesOf = (pasted) =>
  pasted
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\[\/?(?:code|quote)(?:=[^[\]\n]*)?\]/g, "\n")
    .replace(/\[\/?(?:b|i|url|size|color|small|sub|sup)(?:=[^[\]\n]*)?\]|\*\*/g, "")
    .replace(/\[([^[\]\n]*)\]\(http[^\s()]*\)/g, "$1")
    .replace(/https?:\/\/\S+/g, "")
    .replace(/\\([\\`*_#.+-])/g, "$1")
    .replaceAll("‹", "<")
    .replaceAll("›", ">")
    .split(/[\n\r\u2028\u2029]/)
    .map((line) =>
      line
        .replace(/\s+/g, " ")
        .replace(/^[> ]+/, "")
        .trim(),
    )
    .filter(Boolean);

// пост §1042/hunt/1 · #214.7c1e · ключ 3-630d · drand 1000/fe290beca10872ef
function readFooter(line) {
  const references = [...line.matchAll(REFERENCE)];
  if (!references.length) return null;
  const ends = references.map((found) => found.index + found[0].length);
  const tail = line.slice(ends[ends.length - 1]);
  const [, round, seed] = /\b(\d{1,15})\/([0-9a-f]{16})\b/.exec(tail) ?? [];
  return {
    line,
    sources: references.map((found, place) => ({
      cat: line
        .slice(ends[place - 1] ?? 0, found.index)
        .replace(/^ · /, "")
        .trim(),
      request: found[1],
    })),
    reference: references[references.length - 1][0],
    checksum: /#\d+\.([0-9a-f]{4})\b/.exec(tail)?.[1],
    keyName: KEY_NAME.exec(tail)?.[0],
    round: round && { number: round, seed },
    keyAlone: /drand\s*—/.test(tail),
    cutShort: !round && /drand(?!\s*—)/.test(tail),
  };
}

// След: 5 + 4, нюх +2 = 11 (нужно 7). Дичь найдена.
function readRoll(line) {
  if (line.length > LONGEST_LINE || read("preface", line) || read("exchange", line)) return null;
  const readings = WORDINGS.flatMap((wording) =>
    wording.rolls.flatMap((form) => {
      const found = form.exec(line);
      return found ? [{ ...found.groups, wording }] : [];
    }),
  );
  const [roll] = readings.sort((a, b) => a.label.length - b.label.length);
  if (!roll) return null;
  const bonuses = (roll.bonuses ?? "").match(/[-−+]\d+(?=,|$)/g) ?? [];
  return { ...roll, dice: diceShown(roll), bonus: sumOf(bonuses.map(toNumber)) };
}

function diceShown({ groups, all, sum, sides, wording }) {
  const numbersIn = (text) => (text?.match(/\d+/g) ?? []).map(Number);
  if (!groups)
    return numbersIn(all ?? sum).map((face) => ({ face, sides: sides && Number(sides) }));
  return groups.split(/; ?/).flatMap((group) => {
    const { size, faces } = wording.group.exec(group)?.groups ?? {};
    if (size !== "F") return numbersIn(faces).map((face) => ({ face, sides: Number(size) }));
    const fudged = [...(faces ?? "").matchAll(wording.fudge)];
    return fudged.map((found) => ({ face: Number(found.groups?.face), sides: 3 }));
  });
}

// An answer runs from its title to its footer. Dice outside any answer are `stray`.
function readAnswers(lines) {
  const answers = [];
  const stray = [];
  const isTitle = (line) => read("title", line);
  // A lone number is more likely to be somebody's age or count of posts.
  const hasDice = (line) => isTitle(line) || /\D/.test(readRoll(line)?.faces ?? "");
  let above = [];
  for (const line of lines) {
    const footer = readFooter(line);
    if (!footer) {
      above.push(line);
      continue;
    }
    const start = above.map(isTitle).map(Boolean).lastIndexOf(true);
    const isKeysPost = footer.reference.startsWith("§keys/");
    const hasRoll = !isKeysPost && (start >= 0 || footer.keyName || footer.checksum);
    const body = hasRoll ? above.splice(Math.max(start, 0)) : [];
    stray.push(...above.filter(hasDice));
    above = [];
    if (isKeysPost) continue;
    const answer = { ...footer, title: start >= 0 ? body.shift() : "", lines: body };
    const last = answers[answers.length - 1];
    if (last && continues(answer, last)) join(last, answer);
    else answers.push(answer);
  }
  return { answers, stray: [...stray, ...above.filter(hasDice)] };
}

// The parts of an answer that was too long for one post differ only in their references.
function continues(part, answer) {
  const frame = ({ title, line, reference, sources }) =>
    [title, line.replace(reference, ""), ...sources.map((source) => source.request)].join();
  const isNew = !(answer.parts ?? [answer.reference]).includes(part.reference);
  return part.title && part.reference.includes(".") && isNew && frame(part) === frame(answer);
}

function join(answer, part) {
  const last = answer.lines[answer.lines.length - 1];
  const wasCut = last && !last.endsWith(".") && !readRoll(last) && !read("exchange", last);
  const [first = "", ...others] = part.lines;
  answer.lines.push(wasCut ? answer.lines.pop() + first : first, ...others);
  answer.parts = [...(answer.parts ?? [answer.reference]), part.reference];
}
