// Shows the reports. Pasted text only ever becomes text nodes.

const LONGEST_PASTE = 500000;
const [replyBox, keysBox, summary, results] = ["reply", "keys", "summary", "results"].map((id) =>
  document.getElementById(id),
);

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

function showBeacon({ round, keyName, keyAlone }) {
  if (!round)
    return keyName && (keyAlone || FORUM.beacon.used) && make("p", "finding", say("key_alone"));
  const { url, genesis, period } = FORUM.beacon;
  const time = new Date(1000 * (genesis + (round.number - 1) * period));
  const when = time.toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "long",
  });
  const link = make("a", "", say("round_link", round));
  Object.assign(link, {
    href: `${url}/public/${round.number}`,
    target: "_blank",
    rel: "noreferrer",
  });
  return make("p", "finding", say("round", { ...round, when }), " ", link);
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
    showBeacon(answer),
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

// Either text may be in either box.
function update() {
  const pasted = `${replyBox.value}\n${keysBox.value}`.trim();
  results.replaceChildren();
  summary.textContent = say("failed"); // it stays if the check throws an error
  if (pasted.length > LONGEST_PASTE) summary.textContent = say("too_long");
  else summary.textContent = pasted && showResults(check(pasted));
}

// A browser fills the boxes again when the player comes back from the forum.
replyBox.oninput = keysBox.oninput = window.onpageshow = update;
document.getElementById("clear").onclick = () => {
  replyBox.value = "";
  replyBox.focus();
  update();
};
document.getElementById("save").hidden = location.protocol === "file:";
