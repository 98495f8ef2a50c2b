// Finds a key in the pasted text, and compares it with the hash that was posted before it.

// Each long hexadecimal number, with the key's name that it stands under, and the days due.
function readKeys(lines) {
  const numbers = [];
  const days = new Map();
  const wanted = new RegExp(`${KEY_NAME.source}|[0-9a-f]{32,}`, "gi");
  let name;
  for (const line of lines) {
    const due = read("due", line);
    if (due) days.set(due.name, due.day);
    for (const word of line.toLowerCase().match(wanted) ?? []) {
      if (KEY_NAME.test(word)) name = word;
      else {
        numbers.push({ name, hex: word, hash: word.length === 64 && toHex(sha256(fromHex(word))) });
        name = undefined;
      }
    }
    if (due || readFooter(line)) name = undefined;
  }
  return { numbers, days };
}

// A finding, with the key's `secret` if it can be used.
function judgeKey(name, { numbers, days }) {
  const [number, start] = name.split("-");
  const under = numbers.filter((each) => each.name === name);
  const promised = under.find(({ hex, hash }) => hash && hex.startsWith(start))?.hex;
  const key = numbers.find(({ hash }) => hash && hash.startsWith(promised ?? start));
  const others = under.filter(({ hex }) => hex !== key?.hex && hex !== promised);
  if (others.some(({ hash }) => hash)) return finding("mismatch", "key_false", { name });
  const found = finding("match", promised ? "key_promised" : "key_named", { name });
  if (key) return { ...found, secret: key.hex };
  if (others.length) return finding("doubt", "key_cut", { name });
  // A key's own post names the next one too, so only the one after that shows it was retired.
  const retired = numbers.some((each) => parseInt(each.name) > Number(number) + 1);
  if (retired || !promised) return finding("waiting", "key_elsewhere", { name });
  const day = days.get(name);
  return finding("waiting", day ? "key_due" : "key_secret", { name, day });
}
