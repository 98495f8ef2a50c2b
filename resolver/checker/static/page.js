// Shows the reports. Pasted text only ever becomes text nodes.

const LONGEST_PASTE = 500000;
const [replyBox, keysBox, summary, results] = ["reply", "keys", "summary", "results"].map((id) =>
  document.getElementById(id),
);

const say = (id, blanks = {}) =>
  FORUM.texts[id].replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]).replace(/^-/, "−"));

function make(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children.flat().filter(Boolean));
  return node;
}

const showFinding = ({ verdict, text, blanks }) => make("p", `finding ${verdict}`, say(text, blanks));

function showRow({ line, findings }) {
  return make("li", findings.length ? "" : "unchecked", make("p", "line", line), findings.map(showFinding));
}

function showBeacon({ round, keyName, keyAlone }) {
  if (!round) return keyName && (keyAlone || FORUM.beacon.used) && make("p", "finding", say("key_alone"));
  const { url, genesis, period } = FORUM.beacon;
  const time = new Date(1000 * (genesis + (round.number - 1) * period));
  const when = time.toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "long" });
  const link = make("a", "", say("round_link", round));
  Object.assign(link, { href: `${url}/public/${round.number}`, target: "_blank", rel: "noreferrer" });
  return make("p", "finding", say("round", { ...round, when }), " ", link);
}

function showWorking({ answer, rows }) {
  const steps = rows.flatMap((row) => row.dice ?? []).map(({ message, x, sides, face }) =>
    make("li", "", make("code", "", message), ` → ${x} mod ${sides} + 1 = `, make("b", "", String(face))),
  );
  const how = [answer.round && say("working_round", answer.round), say("working_how")];
  return steps.length && make("details", "", make("summary", "", say("working")), make("p", "", how.join(" ").trim()), make("ul", "working", steps));
}

function showReport(report) {
  const { answer, verdict, rows, findings } = report;
  const posts = [...new Set(answer.sources.map(({ request }) => parseInt(request)))].join(", ");
  return make(
    "article", verdict,
    make("h2", "", say(verdict)),
    make("h3", "", answer.title || answer.reference),
    make("ul", "", rows.map(showRow)),
    findings.map(showFinding),
    showBeacon(answer),
    verdict === "match" && make("p", "finding", say("by_eye", { posts })),
    showWorking(report),
  );
}

function showStray(lines) {
  const rows = lines.map((line) => showRow({ line, findings: [] }));
  return make("article", "doubt stray", make("h2", "", say("doubt")), make("ul", "", rows), showFinding(finding("doubt", "stray")));
}

// Either text may be in either box.
function update() {
  const pasted = `${replyBox.value}\n${keysBox.value}`;
  results.replaceChildren();
  summary.textContent = "";
  if (!pasted.trim()) return;
  summary.textContent = say(pasted.length > LONGEST_PASTE ? "too_long" : "failed");
  if (pasted.length > LONGEST_PASTE) return;

  const { reports, stray, diceless } = check(pasted);
  const cards = [...(stray.length ? [showStray(stray)] : []), ...reports.map(showReport)];
  const counts = VERDICTS.flatMap((verdict) => {
    const count = cards.filter((card) => card.classList.contains(verdict)).length;
    return count ? [say("count", { verdict: say(verdict), count })] : [];
  });
  results.append(...cards);
  summary.textContent = [...(cards.length ? counts : [say("nothing")]), diceless ? say("diceless", { count: diceless }) : ""].join(" ").trim();
}

replyBox.oninput = keysBox.oninput = update;
document.getElementById("clear").onclick = () => {
  replyBox.value = "";
  replyBox.focus();
  update();
};
document.getElementById("save").hidden = location.protocol === "file:";
update();
