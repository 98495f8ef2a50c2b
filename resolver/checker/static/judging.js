// Gives each answer its verdict.

// The worst finding is an answer's verdict.
const VERDICTS = ["mismatch", "doubt", "waiting", "secret", "match"];

const finding = (verdict, text, blanks = {}) => ({ verdict, text, blanks });
const facesOf = (dice) => dice.map((die) => die.face).join(", ");
const kindOf = (request) => {
  const action = request.split("/")[1];
  return new Map(FORUM.kinds).get(action) ?? action;
};

// `rounds` never come from the forum's text, where anyone could have written one.
function check(pasted, rounds) {
  const lines = linesOf(pasted);
  const keys = readKeys(lines);
  const { answers, stray } = readAnswers(lines);
  const rolled = answers.filter(
    (each) => each.keyName || each.checksum || each.lines.some(readRoll),
  );
  return {
    reports: rolled.map((answer) => judgeAnswer(answer, keys, rounds)),
    stray,
    diceless: answers.length - rolled.length,
  };
}

// A report has a row for each line of its answer. A row with no findings wasn't checked.
function judgeAnswer(answer, keys, rounds) {
  const rows = answer.lines.map((line) => ({ line, roll: readRoll(line), findings: [] }));
  const rolls = rows.filter((row) => row.roll);
  const findings = [];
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
  const aboutRound = judgeRound(answer.round, rounds);
  const found = [...findings, aboutRound, ...rows.flatMap((row) => row.findings)];
  const verdict = VERDICTS.find((worst) => found.some((each) => each?.verdict === worst));
  return { answer, rows, findings, aboutRound, verdict };
}

function mayHoldDice(line) {
  if (read("preface", line) || read("exchange", line)) return false;
  const opensAsStage = FORUM.stages.some(({ name }) => name && line.startsWith(`${name}:`));
  const hasNumbers = /: ?[-−(]*\p{N}/u.test(line) && !read("note", line);
  return opensAsStage || hasNumbers || line.includes(" = ");
}

function judgeDice(answer, rows, secret) {
  const { round, sources } = answer;
  const rolls = rows.filter((row) => row.roll);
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
    const mayBeCut = !answer.title && row === rows[0];
    Object.assign(row, judgeRoll(row.roll, stages[place], dieAt, { foreign, mayBeCut }));
  });
  const totals = rolls.map((row) => row.total);
  if (totals.includes(undefined)) return [];

  const addresses = new Set(stages.map(({ stage }, place) => `${requests[place]}|${stage}`));
  const isUnnamed = ({ cat }) => !sources.some((source) => source.cat === cat);
  const intruder = fight && stages.length > 2 && stages.slice(0, -1).some(isUnnamed);
  if (addresses.size < stages.length || intruder) return [finding("doubt", "extra_line")];
  if (sources.some(({ request }) => !requests.includes(request))) {
    return [finding("doubt", "part_missing")];
  }
  if (fight) return judgeExchange(totals, exchange);
  return kind === "dice" && answer.checksum ? judgeChecksum(rolls, answer.checksum) : [];
}

// What a line's label says: its stage, who rolled, and the dice that it may have.
function stageOf(label, request, kind, fight) {
  if (kind === "dice") {
    const withoutRepeat = label.replace(/ [^\d=]+\d+$/, "");
    return { stage: label, plain: true, notations: [withoutRepeat] };
  }
  const cat = fight ? " \\((?<cat>.+?)\\)" : "";
  const given = `(?: \\((?<given>[^()]+ ${NUMBER})\\))?`;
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
  const unused = sources.length > 1 ? [...sources] : [];
  const last = sources[sources.length - 1];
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

function judgeExchange(totals, row) {
  const attacks = totals.slice(0, -1);
  const defence = totals[totals.length - 1];
  const said = row && read("exchange", row.line);
  const terms = said?.attack?.split("=")[0].match(/\d+/g);
  if (terms?.length !== attacks.length) return [finding("doubt", "part_missing")];
  const attack = sumOf(attacks);
  const ways = [attacks.join(", "), `${addedUp(attacks)} = ${attack}`];
  const right = new RegExp(`^${either(...ways.map(literal))}$`).test(said.attack);
  if (!right || toNumber(said.defence ?? String(defence)) !== defence) {
    row.findings.push(finding("mismatch", "wrong_exchange", { attack: addedUp(attacks), defence }));
    return [];
  }
  const words = said.outcome.trim();
  const damage = Math.max(0, attack - defence);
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
