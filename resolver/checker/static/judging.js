// Compares what an answer shows with what its key gives.

// The worst finding is an answer's verdict.
const VERDICTS = ["mismatch", "doubt", "waiting", "secret", "match"];

const finding = (verdict, text, blanks = {}) => ({ verdict, text, blanks });
const facesOf = (dice) => dice.map((die) => die.face).join(", ");
const kindOf = (request) => {
  const action = request.split("/")[1];
  return new Map(FORUM.kinds).get(action) ?? action;
};

function check(pasted) {
  const lines = linesOf(pasted),
    keys = readKeys(lines),
    { answers, stray } = readAnswers(lines);
  const rolled = answers.filter(
    (each) => each.keyName || each.checksum || each.lines.some(readRoll),
  );
  return {
    reports: rolled.map((answer) => judgeAnswer(answer, keys)),
    stray,
    diceless: answers.length - rolled.length,
  };
}

// A report has a row for each line of its answer. A row with no findings wasn't checked.
function judgeAnswer(answer, keys) {
  const rows = answer.lines.map((line) => ({ line, roll: readRoll(line), findings: [] }));
  const rolls = rows.filter((row) => row.roll),
    findings = [];
  for (const row of rows) {
    if (!row.roll && mayHoldDice(row.line)) row.findings.push(finding("doubt", "unread"));
  }
  if (!rolls.length) {
    const secret = answer.lines.some((line) => read("secret", line));
    findings.push(secret ? finding("secret", "secret_roll") : finding("doubt", "no_dice"));
  } else if (!answer.keyName || answer.cutShort) {
    findings.push(finding("doubt", "cut_short"));
  } else {
    const { secret, ...aboutKey } = judgeKey(answer.keyName, keys);
    findings.push(aboutKey);
    if (secret) findings.push(...judgeDice(answer, rows, secret));
  }
  const found = [...findings, ...rows.flatMap((row) => row.findings)].map((each) => each.verdict);
  return { answer, rows, findings, verdict: VERDICTS.find((verdict) => found.includes(verdict)) };
}

function mayHoldDice(line) {
  if (["preface", "exchange", "note"].some((kind) => read(kind, line))) return false;
  const opensAsStage = FORUM.stages.some(({ name }) => name && line.startsWith(`${name}:`));
  return opensAsStage || /: ?[-−(]*\p{N}| = /u.test(line);
}

function judgeKey(name, { numbers, days }) {
  const [number, start] = name.split("-");
  const under = numbers.filter((each) => each.name === name);
  const promised = under.find(({ hex, hash }) => hash && hex.startsWith(start))?.hex;
  const key = numbers.find(({ hash }) => hash && hash.startsWith(promised ?? start));
  const others = under.filter(({ hex }) => hex !== key?.hex && hex !== promised);
  if (others.some(({ hash }) => hash)) return finding("mismatch", "key_false", { name });
  if (key)
    return {
      ...finding("match", promised ? "key_promised" : "key_named", { name }),
      secret: key.hex,
    };
  if (others.length) return finding("doubt", "key_cut", { name });
  // A key's own post names the next one too, so only the one after that shows it was retired.
  const retired = numbers.some((each) => parseInt(each.name) > Number(number) + 1);
  if (retired || !promised) return finding("waiting", "key_elsewhere", { name });
  const day = days.get(name);
  return finding("waiting", day ? "key_due" : "key_secret", { name, day });
}

function judgeDice(answer, rows, secret) {
  const { round, sources } = answer,
    rolls = rows.filter((row) => row.roll);
  const key = round
    ? hmac(fromHex(secret), `beacon|${round.number}|${round.seed}`)
    : fromHex(secret);
  const kind = kindOf(sources[sources.length - 1].request);
  const exchange = rows.find((row) => read("exchange", row.line));
  const fight = Boolean(exchange) || sources.length > 1 || kind === "attack" || kind === "defence";
  const stages = rolls.map((row) => stageOf(row.roll.label, sources[0].request, kind, fight));
  const requests = fight
    ? requestsInFight(stages, answer, kind)
    : stages.map(() => sources[0].request);
  const foreign = answer.title && !OWN_WORDINGS.some(({ title }) => title.test(answer.title));
  rolls.forEach((row, place) => {
    const dieAt = diceOf(key, requests[place], stages[place].stage);
    Object.assign(row, judgeRoll(row.roll, stages[place], dieAt, foreign));
  });
  if (rolls.some((row) => row.total === undefined)) return [];
  if (!sources.every(({ request }) => requests.includes(request)))
    return [finding("doubt", "part_missing")];
  if (fight)
    return judgeFight(
      rolls.map((row) => row.total),
      exchange,
    );
  return kind === "dice" && answer.checksum ? judgeChecksum(rolls, answer.checksum) : [];
}

// What a line's label says: its stage, who rolled, and the dice that it may have.
function stageOf(label, request, kind, fight) {
  if (kind === "dice")
    return { stage: label, plain: true, notations: [label.replace(/ [^\d=]+\d+$/, "")] };
  const cat = fight ? " \\((?<cat>.+?)\\)" : "",
    given = `(?: \\((?<given>[^()]+ ${NUMBER})\\))?`;
  const fits = (stage, more) => new RegExp(`^(?<stage>${stage})${cat}${more}$`).exec(label)?.groups;
  const known = FORUM.stages.flatMap((stage) => {
    const ours = fight ? stage.fight : stage.action === request.split("/")[1];
    const pattern = (stage.item ? ".+?" : "") + escaped(stage.name);
    const found = ours && fits(pattern, stage.dice.join().includes("{") ? given : "");
    if (!found) return [];
    const values = (found.given ?? "").match(/[-−]?\d+(?=,|$)/g) ?? [];
    const filled = (dice) =>
      dice.replace(/\{(\d+)\}/g, (_, place) => toNumber(values[place] ?? ""));
    return [{ ...found, fixed: !stage.item, notations: stage.dice.map(filled) }];
  });
  const notations = [...new Set(known.flatMap((each) => each.notations))];
  return { stage: label, ...(known[0] ?? fits(".+?", given)), notations };
}

// Whoever wrote no tag rolls under the last request, with a suffix if the stage's name is the same.
// The first release had no such suffix, and no checksum.
function requestsInFight(stages, { sources, checksum }, kind) {
  const unused = sources.length > 1 ? [...sources] : [],
    last = sources[sources.length - 1];
  return stages.map(({ stage, cat }, place) => {
    const own = unused.findIndex((source) => source.cat === cat);
    if (own >= 0) return unused.splice(own, 1)[0].request;
    const side = place === stages.length - 1 ? "defence" : "attack";
    const faced =
      side === "attack" ? stages[stages.length - 1] : stages.find((each) => each.cat === last.cat);
    const shared = side !== kind && stages.length > 1 && stage === (faced ?? stages[0]).stage;
    return shared && checksum ? `${last.request}/${side}` : last.request;
  });
}

// Gives the findings, the dice by the key and, where the line is right, its total.
function judgeRoll(roll, { stage, plain, fixed, notations }, dieAt, foreign) {
  const tryAll = (some) =>
    some.flatMap((notation) => attempt(() => throwAsShown(notation, roll, dieAt)));
  const isShown = (thrown) =>
    WORDINGS.some((wording) =>
      new RegExp(`^${either(...waysToShow(wording, thrown))}$`).test(roll.faces),
    );
  const asked = tryAll(notations),
    apparent = plain ? [] : tryAll(apparentNotations(roll));
  const thrown = asked.find(isShown) ?? apparent.find(isShown);
  const blanks = { stage, asked: notations.join(", ") };
  const notByRules = notations.length ? "other_dice" : "unknown_stage";

  if (thrown) {
    const total = thrown.value + roll.bonus,
      { dice } = thrown;
    Object.assign(blanks, { notation: thrown.notation, faces: facesOf(dice) || "—", total });
    if (roll.total && toNumber(roll.total) !== total) {
      return { dice, findings: [finding("mismatch", "wrong_total", blanks)] };
    }
    const findings = [finding("match", "same_faces", blanks)];
    // The stages of a reply in another language can't be among this forum's.
    if (!asked.includes(thrown)) {
      findings.push(finding(foreign && !notations.length ? "match" : "doubt", notByRules, blanks));
    }
    if (roll.stopped && dice.length !== FORUM.mostDice)
      findings.push(finding("doubt", "stopped_early"));
    if (plain && isBelied(roll, total)) findings.push(finding("mismatch", "wrong_outcome", blanks));
    return { dice, total, findings };
  }

  const shown = roll.dice.map((die, place) => dieAt(place + 1, die.sides || USUAL_SIDES));
  const sameFaces = (dice) => facesOf(dice) === facesOf(roll.dice);
  const dice = plain && asked.length ? asked[0].dice : shown;
  blanks.faces = facesOf(dice) || "—";
  const verdict = (...about) => ({ dice, findings: [finding(...about, blanks)] });
  if (plain && !asked.length) return verdict("doubt", "unread");
  if (!sameFaces(dice)) {
    // A reply changes square brackets, § and smilies, so the stage may have had another name.
    const altered = !plain && !fixed && /[($]|[:;] |[%8] -\)/.test(stage);
    return altered ? verdict("doubt", "altered_name") : verdict("mismatch", "wrong_faces");
  }
  const miscounted = [...asked, ...apparent].some((each) => sameFaces(each.dice));
  return miscounted || isMisadded(roll)
    ? verdict("mismatch", "wrong_count")
    : verdict("doubt", notByRules);
}

function attempt(action) {
  try {
    return [action()];
  } catch (error) {
    if (error instanceof BadNotation) return [];
    throw error;
  }
}

// A roll that says it reached the limit had as many spare dice as it shows.
function throwAsShown(notation, roll, dieAt) {
  const spare = roll.stopped
    ? roll.dice.length - throwDice(notation, dieAt, 0).dice.length
    : Infinity;
  return throwDice(notation, dieAt, spare);
}

// What a line in the short form claims to be, whatever the rules say.
function apparentNotations({ groups, dice, sides, sum, all }) {
  if (groups || !sum) return [];
  const thrown = `${dice.length}d${sides ?? USUAL_SIDES}`,
    kept = sum.split("+").length;
  return all ? [`${thrown}kh${kept}`, `${thrown}kl${kept}`] : [thrown];
}

function isMisadded({ sum, total, bonus }) {
  if (!sum || !total) return false;
  const written = sum.replaceAll(" ", "").replaceAll("−", "-").replaceAll("×", "*");
  return attempt(() => throwDice(written)).some(({ value }) => value + bonus !== toNumber(total));
}

function metTarget({ target, wording }, total) {
  for (const [sign, id] of Object.entries(TESTS)) {
    const number = wording.whole(id, { number: named("number", NUMBER) }).exec(target ?? "")
      ?.groups?.number;
    if (number) return holds(sign + toNumber(number), total);
  }
}

// Whether the words after plain dice say the opposite of their total.
function isBelied(roll, total) {
  const words = roll.outcome.trim(),
    met = metTarget(roll, total),
    count = read("hits", words)?.count;
  if (met === undefined) return count && toNumber(count) !== total;
  return read(met ? "missed" : "met", words) && !read(met ? "met" : "missed", words);
}

function judgeFight(totals, row) {
  const attacks = totals.slice(0, -1),
    defence = totals[totals.length - 1];
  const said = row && read("exchange", row.line);
  const terms = said?.attack?.split("=")[0].match(/\d+/g);
  if (terms?.length !== attacks.length) return [finding("doubt", "part_missing")];
  const attack = sumOf(attacks),
    ways = [attacks.join(", "), `${addedUp(attacks)} = ${attack}`];
  const right = new RegExp(`^${either(...ways.map(literal))}$`).test(said.attack);
  if (!right || toNumber(said.defence ?? String(defence)) !== defence) {
    row.findings.push(finding("mismatch", "wrong_exchange", { attack: addedUp(attacks), defence }));
    return [];
  }
  const words = said.outcome.trim(),
    damage = Math.max(0, attack - defence);
  const told = read("noDamage", words) ? "0" : read("damage", words)?.damage;
  if (!FORUM.damageIsDifference || !told) row.findings.push(finding("match", "same_totals"));
  else if (Number(told) === damage) row.findings.push(finding("match", "same_damage"));
  else row.findings.push(finding("doubt", "other_damage", { damage }));
  return [];
}

// Plain dice show all that their footer's checksum covers, so it tells of a lost or changed line.
// It is of Python's text for these facts: see resolver/replies/footers.py.
function judgeChecksum(rolls, checksum) {
  const facts = rolls.map(({ roll, dice, total }) => {
    const met = { true: "True", false: "False" }[metTarget(roll, total)] ?? "None";
    return `([${facesOf(dice)}], ${total}, ${met}, 0)`;
  });
  const digest = toHex(sha256(utf8(`([${facts.join(", ")}], None, False)`)));
  return digest.startsWith(checksum) ? [] : [finding("doubt", "other_checksum")];
}
