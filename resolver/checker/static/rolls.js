// Compares one line of an answer with what its key gives.

// Gives the findings, the dice by the key and, where the line is right, its total.
function judgeRoll(roll, { stage, plain, fixed, notations }, dieAt, { foreign, mayBeCut }) {
  const tryAll = (some) =>
    some.flatMap((notation) => attempt(() => throwAsShown(notation, roll, dieAt)));
  const isShown = (thrown) =>
    WORDINGS.some((wording) =>
      new RegExp(`^${either(...waysToShow(wording, thrown))}$`).test(roll.faces),
    );
  const asked = tryAll(notations);
  const apparent = plain ? [] : tryAll(apparentNotations(roll));
  const thrown = asked.find(isShown) ?? apparent.find(isShown);
  const blanks = { stage, asked: notations.join(", ") };
  const notByRules = notations.length ? "other_dice" : "unknown_stage";

  if (thrown) {
    const total = thrown.value + roll.bonus;
    const { dice } = thrown;
    Object.assign(blanks, { notation: thrown.notation, faces: facesOf(dice) || "—", total });
    if (roll.total && toNumber(roll.total) !== total) {
      return { dice, findings: [finding("mismatch", "wrong_total", blanks)] };
    }
    const findings = [finding("match", "same_faces", blanks)];
    // The stages of a reply in another language can't be among this forum's.
    if (!asked.includes(thrown)) {
      findings.push(finding(foreign && !notations.length ? "match" : "doubt", notByRules, blanks));
    }
    if (roll.stopped && dice.length !== FORUM.mostDice) {
      findings.push(finding("doubt", "stopped_early"));
    }
    if (plain && isBelied(roll, total)) findings.push(finding("mismatch", "wrong_outcome", blanks));
    return { dice, total, findings };
  }

  // No throw reads like this line. What is wrong with it?
  const shown = roll.dice.map((die, place) => dieAt(place + 1, die.sides || USUAL_SIDES));
  const sameFaces = (dice) => facesOf(dice) === facesOf(roll.dice);
  const dice = plain && asked.length ? asked[0].dice : shown;
  blanks.faces = facesOf(dice) || "—";
  const verdict = (...about) => ({ dice, findings: [finding(...about, blanks)] });
  if (plain && !asked.length) return verdict("doubt", "unread");
  if (!sameFaces(dice)) {
    // A thumb easily misses the first letters, and the dice depend on the stage's name.
    if (mayBeCut && !fixed) return verdict("doubt", "start_cut");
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
  const thrown = `${dice.length}d${sides ?? USUAL_SIDES}`;
  const kept = sum.split("+").length;
  return all ? [`${thrown}kh${kept}`, `${thrown}kl${kept}`] : [thrown];
}

function isMisadded({ sum, total, bonus }) {
  if (!sum || !total) return false;
  const written = sum.replaceAll(" ", "").replaceAll("−", "-").replaceAll("×", "*");
  return attempt(() => throwDice(written)).some(({ value }) => value + bonus !== toNumber(total));
}

function metTarget({ target, wording }, total) {
  for (const [sign, id] of Object.entries(TESTS)) {
    const test = wording.whole(id, { number: named("number", NUMBER) });
    const { number } = test.exec(target ?? "")?.groups ?? {};
    if (number) return holds(sign + toNumber(number), total);
  }
}

// Whether the words after plain dice say the opposite of their total.
function isBelied(roll, total) {
  const words = roll.outcome.trim();
  const met = metTarget(roll, total);
  const count = read("hits", words)?.count;
  if (met === undefined) return count && toNumber(count) !== total;
  return read(met ? "missed" : "met", words) && !read(met ? "met" : "missed", words);
}
