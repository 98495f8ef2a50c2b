// Shows the reports. Pasted text only ever becomes text nodes.

const LONGEST_PASTE = 500000;
const byId = (id) => document.getElementById(id);
const [replyBox, keysBox, roundBox] = ["reply", "keys", "round"].map(byId);
const [summary, results] = ["summary", "results"].map(byId);

const say = (id, blanks = {}) =>
  FORUM.texts[id].replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]).replace(/^-/, "−"));

const sentences = (texts) => texts.filter(Boolean).join(" ");

function make(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children.flat().filter(Boolean));
  return node;
}

const showFinding = ({ verdict, text, blanks }) =>
  make("p", `finding ${verdict}`, say(text, blanks));

function showRow({ line, roll, findings }) {
  const checked = findings.length ? line.length - (roll?.outcome.length ?? 0) : 0;
  const shown = make(
    "p",
    "line",
    line.slice(0, checked),
    make("span", "unchecked", line.slice(checked)),
  );
  return make("li", "", shown, findings.map(showFinding));
}

function showBeacon({ answer: { round, keyName, keyAlone }, aboutRound }) {
  const { used, own, url, genesis, period } = FORUM.beacon;
  if (!round) return keyName && (keyAlone || used) && make("p", "finding", say("key_alone"));
  const time = new Date(1000 * (genesis + (round.number - 1) * period));
  const when = time.toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "long",
  });
  const link = Object.assign(make("a", "", say("round_link", round)), {
    href: `${url}/public/${round.number}`,
    target: "_blank",
    rel: "noreferrer",
  });
  const seed = showFinding(aboutRound ?? finding("doubt", "round_unchecked", round));
  seed.append(" ", link);
  const whose = own && say("own_beacon", { host: link.host });
  return [seed, make("p", "finding", sentences([say("round_time", { when }), whose]))];
}

function showWorking({ answer, rows }) {
  const steps = rows
    .flatMap((row) => row.dice ?? [])
    .map(({ message, x, sides, face }) =>
      make(
        "li",
        "",
        make("code", "", message),
        ` → ${x} mod ${sides} + 1 = `,
        make("b", "", String(face)),
      ),
    );
  const how = [answer.round && say("working_round", answer.round), say("working_how")];
  const working = [make("p", "", sentences(how)), make("ul", "working", steps)];
  return steps.length && make("details", "", make("summary", "", say("working")), working);
}

function showReport(report) {
  const { answer, verdict, rows, findings } = report;
  const posts = [...new Set(answer.sources.map(({ request }) => parseInt(request)))].join(", ");
  return make(
    "article",
    verdict,
    make("h2", "", say(verdict)),
    make("h3", "", answer.title || answer.reference),
    make("ul", "", rows.map(showRow)),
    findings.map(showFinding),
    verdict !== "secret" && showBeacon(report),
    verdict === "match" && make("p", "finding", say("by_eye", { posts })),
    verdict === "mismatch" && make("p", "finding", say("tell_gm")),
    showWorking(report),
  );
}

function showStray(lines) {
  const rows = lines.map((line) => showRow({ line, findings: [] }));
  const why = showFinding(finding("doubt", "stray"));
  return make("article", "doubt", make("h2", "", say("doubt")), make("ul", "", rows), why);
}

// Gives the summary. What went wrong comes first, since a whole page may hold dozens of rolls.
function showResults({ reports, stray, diceless }) {
  const cards = [...(stray.length ? [showStray(stray)] : []), ...reports.map(showReport)];
  const counts = VERDICTS.map((verdict) => {
    const alike = cards.filter((card) => card.className === verdict);
    if (verdict === "mismatch" || verdict === "doubt") results.append(...alike);
    return alike.length && say("count", { verdict: say(verdict), count: alike.length });
  });
  results.append(...cards.filter((card) => !card.parentNode));
  const others = diceless && say("diceless", { count: diceless });
  return sentences([...counts, !cards.length && say("nothing"), others]);
}

// The reply and the keys post may be in either of the first two boxes.
function update() {
  const pasted = `${replyBox.value}\n${keysBox.value}`.trim();
  results.replaceChildren();
  if (pasted.length + roundBox.value.length > LONGEST_PASTE) {
    summary.textContent = say("too_long");
    return;
  }
  summary.textContent = say("failed"); // it stays if the check throws an error
  const rounds = readRounds(roundBox.value);
  const checked = check(pasted, rounds);
  byId("beacon").hidden = !checked.reports.some(
    ({ answer, verdict }) => answer.round && verdict !== "secret",
  );
  const unread = !byId("beacon").hidden && roundBox.value.trim() && !rounds.size;
  summary.textContent = pasted && sentences([showResults(checked), unread && say("no_round")]);
}

// A browser fills the boxes again when the player comes back from the forum.
replyBox.oninput = keysBox.oninput = roundBox.oninput = window.onpageshow = update;
byId("clear").onclick = () => {
  replyBox.value = roundBox.value = "";
  replyBox.focus();
  update();
};
byId("save").hidden = location.protocol === "file:";
