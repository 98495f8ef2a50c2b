// A rulebook's texts as regular expressions, so that nothing here depends on their words.

const NUMBER = "[-−]?\\d+";
const TESTS = {
  ">=": "at_least",
  "<=": "at_most",
  ">": "more_than",
  "<": "less_than",
  "=": "exactly",
};
const FATES = ["added", "replacement", "rerolled", "dropped"];

const toNumber = (text) => Number(text.replace("−", "-"));
const either = (...patterns) => `(?:${patterns.join("|")})`;
// No text fits both, whatever the wording. Otherwise a long list of dice could take years to read.
const orElse = (first, second) => either(`${first}(?!\\d)`, `(?!${first}(?!\\d))${second}`);
const listOf = (item, separator) => `${item}(?: ?${separator} ?${item})*`;
const named = (name, pattern) => `(?<${name}>${pattern})`;
const escaped = (text) => text.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");
// Spaces are optional: one is lost wherever a long line was cut in two.
const literal = (text) => escaped(text).replace(/[-−]/g, "[-−]").replace(/\s+/g, " ?");

// `texts` has the brackets and signs that a reply would show.
function wordingOf(texts) {
  // The pattern of a text, given those of its blanks. {count:day|days} adds one of the nouns.
  function shape(id, blanks = {}) {
    const unused = { ...blanks };
    const parts = texts[id].split(/(\{\w+(?::[^{}]*)?\})/).map((part, place) => {
      if (place % 2 === 0) return literal(part);
      const [, name, nouns] = /(\w+)(?::(.*))?\}/.exec(part);
      const blank = unused[name] ?? ".*?";
      delete unused[name]; // a group can be named only once
      return either(blank) + (nouns ? `(?: ?${either(...nouns.split("|").map(literal))})?` : "");
    });
    return either(parts.join(""));
  }
  const whole = (id, blanks) => new RegExp(`^${shape(id, blanks)}$`);

  const anyTest = either(...Object.values(TESTS).map((id) => shape(id, { number: NUMBER })));
  const marks = listOf(either(...FATES.map((fate) => shape(`die_${fate}`))), "/");
  const anyFace = orElse(shape("thrown_fudge", { face: "\\d", value: "[-−+]?\\d" }), "\\d+");
  const anyDie = orElse(shape("thrown_marked", { face: anyFace, marks }), anyFace);
  const anyGroup = shape("thrown_group", { die: "d(?:\\d+|F)", faces: listOf(anyDie, ",") });
  const sum = named("sum", listOf("\\d+", "\\+"));
  const sumOnDie = shape("draw", { face: sum, notation: `1?d${named("sides", "[1-9]\\d{0,8}")}` });
  const all = named("all", listOf("\\d+", ","));
  const counted = either(
    named("sum", "[-−+×/() \\d]*[\\d)]"),
    shape("hits_counted", { test: anyTest }),
  );
  const forms = [
    shape("thrown", { sum: counted, groups: named("groups", listOf(anyGroup, ";")) }),
    shape("kept", { kept: sumOnDie, all }),
    shape("kept", { kept: sum, all }),
    sumOnDie,
    sum,
    shape("no_dice"),
  ];
  const outcome = named("outcome", "(?: .*)?");
  const ending = [
    `(?:(?:, ?${named("bonuses", ".+?[-−+]\\d+")})? ?= ?${named("total", NUMBER)})?`,
    `(?: ?${shape("target", { test: named("target", anyTest) })})?`,
    `(?: ?${shape("need", { need: NUMBER })})?\\.`,
    named("stopped", ` ?${shape("dice_stopped")}`) + "?",
    outcome,
  ].join("");
  const label = named("label", "(?:(?![\\d)]\\. ).){1,300}?");
  const exchange = shape("exchange", {
    attack: named("attack", "[-−+=, \\d]*\\d"),
    defence: named("defence", NUMBER),
  });
  const change = shape("change", { what: "", was: NUMBER, now: NUMBER });

  return {
    shape,
    whole,
    rolls: forms.map((form) => new RegExp(`^${label}: ?${named("faces", form)}${ending}$`)),
    group: whole("thrown_group", {
      die: `d${named("size", "F|[1-9]\\d{0,8}")}`,
      faces: named("faces", ".+"),
    }),
    fudge: new RegExp(
      shape("thrown_fudge", { face: named("face", "\\d"), value: "[-−+]?\\d" }),
      "g",
    ),
    title: new RegExp(`^${shape("title_resolved", { number: "\\d+" })} · `),
    preface: new RegExp(`^${shape("recomputed", { number: "\\d+" })}`),
    note: new RegExp(either(change, shape("only_description", { words: "" }))),
    secret: whole("secret_roll"),
    exchange: new RegExp(`^${exchange}${outcome}$`),
    damage: whole("damage", { damage: named("damage", "\\d+") }),
    noDamage: whole("no_damage"),
    hits: whole("hits", { count: named("count", NUMBER) }),
    met: whole("target_met"),
    missed: whole("target_missed"),
    due: whole("keys_due", { name: named("name", "\\d+-[0-9a-f]{4}"), day: named("day", ".+") }),
  };
}

// The patterns of all the ways in which a reply may show a throw. See resolver/replies/rolls.py.
function waysToShow({ shape }, { sum, hits, ordinary, dice, groups }) {
  if (!dice.length) return [shape("no_dice")];
  const showDie = (die, fudge) => {
    const value = literal(die.value > 0 ? `+${die.value}` : String(die.value));
    const face = fudge ? shape("thrown_fudge", { face: die.face, value }) : die.face;
    const marks = FATES.filter((fate) => die[fate]).map((fate) => shape(`die_${fate}`));
    return marks.length ? shape("thrown_marked", { face, marks: marks.join(" ?/ ?") }) : face;
  };
  const showGroup = ({ name, fudge, dice }) =>
    shape("thrown_group", { die: name, faces: dice.map((die) => showDie(die, fudge)).join(", ?") });
  const [, sign, number] = /([<>=]+)(.+)/.exec(hits ?? "") ?? [];
  const test = hits && shape(TESTS[sign], { number: literal(number) });
  const counted = hits ? shape("hits_counted", { test }) : literal(sum);
  const inFull = shape("thrown", { sum: counted, groups: groups.map(showGroup).join("; ?") });
  if (!ordinary) return [inFull];

  const faces = (some) => some.map((die) => die.face);
  const added = literal(addedUp(faces(ordinary.kept)));
  const short = [added, shape("draw", { face: added, notation: `1?d${ordinary.sides}` })];
  const withAll = short.map((kept) => shape("kept", { kept, all: faces(dice).join(", ?") }));
  return [inFull, ...withAll, ...(ordinary.kept.length === dice.length ? short : [])];
}
