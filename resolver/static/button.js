// Called with what resolver/button.py says of the rulebook. ASCII only; comments on whole lines.
(book) => {
  "use strict";
  const { texts, limits } = book;
  // MyBB.ru, PunBB and FluxBB; phpBB, MyBB and SMF; SMF's quick reply; machina.
  const REPLY = "textarea:is([name=req_message], [name=message], [name=quickReply], [name=content])";
  const MOST_IN_MENU = 12;
  // What the referee doesn't read. MyBB.ru's spoilers and hidden text are quote boxes that it does.
  const ownBox = ":is(.spoiler-box, .hide-box)";
  const UNREAD = `blockquote:not(${ownBox} > *), .quote-box:not(${ownBox}), .code-box, pre, code`;

  const make = (tag, properties, ...children) => {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  };
  const say = (text, values) => text.replace(/[{](\w+)[^}]*[}]/g, (_, name) => values[name]);
  const fold = (text) => text.toLowerCase().replace(/\u0451/g, "\u0435");
  // In quotes, nothing that a player types can be taken for a key.
  const quoted = (text) => {
    const plain = text.replace(/["[\]\u0000-\u001f]/g, " ").replace(/\s+/g, " ").trim();
    return plain && `"${plain}"`;
  };
  const labelled = (name, control, className = "") =>
    make("label", { className }, make("span", {}, name), control);
  const hinted = (name, key) => (key.hint ? `${name} \u2014 ${key.hint}` : name);
  const menu = (name, values) =>
    make("select", { name }, new Option("\u2014", ""), ...values.map((v) => new Option(v, v)));

  // A field is its node, its value as a tag writes it, and what is wrong with that value.
  const numberField = (name, { min, max, start = "" }) => {
    const control = max - min < MOST_IN_MENU
      ? menu(name, Array.from({ length: max - min + 1 }, (_, n) => min + n))
      : make("input", { name, type: "number", min, max, step: 1 });
    control.value = start;
    return {
      node: labelled(name, control),
      control,
      value: () => (control.value === "" ? "" : String(Number(control.value))),
      fault: () => !control.validity.valid && say(texts.range, { key: name, low: min, high: max }),
    };
  };

  const choiceField = (name, key) => {
    const control = menu(name, key.options);
    return { node: labelled(name, control, "half"), value: () => control.value };
  };

  const chip = (name, value) =>
    make("label", { className: "chip" }, make("input", { type: "checkbox", name, value }), value);

  const ticksField = (name, key) => {
    const chips = make("div", { className: "chips" }, ...key.options.map((value) => chip(name, value)));
    const ticked = () => [...chips.querySelectorAll(":checked")].map((box) => box.value);
    const node = make("fieldset", {}, make("legend", {}, hinted(name, key)), chips);
    if (key.type === "list") chips.before(searchIn(chips, name, key));
    return {
      node,
      value: () => ticked().map((item) => (key.options.includes(item) ? item : quoted(item))).join(", "),
      fault: () => ticked().length > key.max && key.long,
    };
  };

  // Finds a list's items by any of their names, and adds one that the list lacks.
  const searchIn = (chips, name, key) => {
    const search = make("input", { type: "search", placeholder: texts.search, maxLength: limits.name });
    const add = make("button", { type: "button", className: "chip", hidden: true });
    const items = () => [...chips.querySelectorAll("input")];
    const typed = () => quoted(search.value).slice(1, -1).toLowerCase();
    const sift = () => {
      // The last letter of a long word may be a grammatical case's.
      const stems = fold(typed()).split(" ").map((word) => (word.length > 4 ? word.slice(0, -1) : word));
      for (const box of items()) {
        const names = fold(`${box.value} ${key.words[box.value] || ""}`);
        box.parentNode.hidden = !stems.every((stem) => names.includes(stem));
      }
      add.hidden = !typed() || items().some((box) => fold(box.value) === fold(typed()));
      add.textContent = say(texts.add, { item: typed() });
    };
    const tick = (box) => {
      box.checked = true;
      search.value = "";
      sift();
      box.dispatchEvent(new Event("input", { bubbles: true }));
    };
    add.onclick = () => {
      chips.prepend(chip(name, typed()));
      tick(items()[0]);
    };
    search.oninput = sift;
    search.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const found = items().filter((box) => !box.parentNode.hidden);
      if (typed() && found.length === 1) tick(found[0]);
      if (!found.length) add.click();
    };
    search.setAttribute("aria-label", texts.search);
    chips.append(add);
    return search;
  };

  const wordsField = (name, key, { prepositions }) => {
    const control = make("input", { name, autocomplete: "off" });
    const leads = key.type === "name" ? [...book.beforeNames, ...Object.keys(prepositions)] : [];
    const split = (text) => {
      const words = text.trim().split(/\s+/);
      const start = words.findIndex((word) => !leads.includes(fold(word)));
      return { lead: fold(words[start - 1] || ""), rest: words.slice(Math.max(start, 0)).join(" ") };
    };
    const pieces = () =>
      (key.many ? control.value.split(",") : [control.value]).map((text) => quoted(split(text).rest));
    const long = () => key.type !== "text" && pieces().some((p) => p.length > limits.name + 2);
    return {
      node: labelled(hinted(name, key), control, "wide"),
      value: () => pieces().filter(Boolean).join(", "),
      // A preposition that stays tells the referee that the name is declined.
      lead: () => !key.many && prepositions[split(control.value).lead] === name && split(control.value).lead,
      fault: () => (long() && texts.name) || (pieces().length > key.max && key.long),
    };
  };

  const fieldFor = (name, action) => {
    const key = book.keys[name];
    const kind = !key.options ? numberField
      : !key.options.length ? wordsField
      : key.many || key.options.length === 1 ? ticksField
      : choiceField;
    return { name, key, ...kind(name, key, action) };
  };

  const pickField = (name, meanings) => {
    const control = menu(name, Object.keys(meanings));
    return { node: labelled(name, control, "half"), value: () => meanings[control.value] || "" };
  };

  const tickField = (name, mark) => {
    const box = make("input", { type: "checkbox", name });
    return {
      node: make("label", { className: "chip" }, box, name),
      value: () => (box.checked ? mark : ""),
    };
  };

  const diceField = () => {
    const parts = {
      count: numberField(texts.count, { min: 1, max: limits.dice, start: Math.min(2, limits.dice) }),
      sides: numberField(texts.sides, { min: 2, max: limits.sides, start: Math.min(6, limits.sides) }),
      bonus: numberField(texts.bonus, { min: -limits.bonus, max: limits.bonus }),
      keep: pickField(texts.keep, { [texts.highest]: "kh", [texts.lowest]: "kl" }),
      kept: numberField(texts.kept, { min: 1, max: limits.dice }),
      compare: pickField(texts.compare,
        { [texts.at_least]: ">=", [texts.at_most]: "<=", [texts.hits]: "hits" }),
      target: numberField(texts.target, { min: -limits.target, max: limits.target }),
      repeat: numberField(texts.repeat, { min: 1, max: limits.repeat }),
      reroll: tickField(texts.reroll, "r1"),
      explode: tickField(texts.explode, "!"),
    };
    const nodes = (...names) => names.map((name) => parts[name].node);
    const read = () => Object.fromEntries(Object.entries(parts).map(([n, p]) => [n, p.value()]));
    parts.count.control.required = parts.sides.control.required = true;
    for (const node of nodes("kept", "target", "repeat")) node.className = "half";
    const value = () => {
      const { count, sides, bonus, keep, kept, compare, target, repeat, reroll, explode } = read();
      let dice = `${count}d${sides}${reroll}${explode}${keep && keep + (kept || 1)}`;
      if (Number(bonus)) dice += `${bonus > 0 ? "+" : ""}${bonus}`;
      // Bare dice against a number that one of them can show would count hits.
      else if (compare && compare !== "hits" && count > 1 && Number(target) <= sides) dice = `(${dice})`;
      return `${repeat > 1 ? `x${repeat} ` : ""}${dice}${compare.replace("hits", ">=")}${target}`;
    };
    // What resolver/dice refuses, as far as these fields can write it.
    const fault = () => {
      const { count, sides, bonus, keep, kept, compare, target, repeat, reroll, explode } = read();
      const needed = (key) => say(texts.needed, { key });
      const upTo = (key, given, high) =>
        (given < 1 || Number(given) > high) && say(texts.range, { key, low: 1, high });
      const finalFaces = sides - Boolean(reroll) - Boolean(explode);
      const hits = compare === "hits";
      return Object.values(parts).map((part) => part.fault && part.fault()).find(Boolean)
        || (kept && (keep ? upTo(texts.kept, kept, count) : needed(texts.keep)))
        || (compare && !target && needed(texts.target))
        || (target && !compare && needed(texts.compare))
        || (hits && (Number(bonus) || (keep ? kept || 1 : count) < 2) && texts.bad_hits)
        || (hits && upTo(texts.target, target, sides))
        || ((repeat || 1) * count * sides > limits.dice * finalFaces && texts.many);
    };
    const more = make("details", {}, make("summary", {}, texts.more),
      make("div", { className: "row" }, ...nodes("keep", "kept", "compare", "target", "repeat")),
      make("div", { className: "chips" }, ...nodes("reroll", "explode")));
    const node = make("div", { className: "row" }, ...nodes("count", "sides", "bonus"), more);
    return { node, value, fault };
  };

  const compose = (action, fields) => {
    const words = fields.map(({ name, key, value, lead }) => {
      const alone = !name || name === action.items || (key.bare && value() === name);
      if (alone || !value()) return value();
      return lead?.() ? `${lead()} ${value()}` : `${name}=${value()}`;
    });
    const tag = `[${[action.word, ...words].filter(Boolean).join(" ")}]`;
    const missing = fields.find((field) => action.required.includes(field.name) && !field.value());
    const fault = fields.map((field) => field.fault && field.fault()).find(Boolean)
      || (missing && say(texts.needed, { key: missing.name }))
      || (tag.length > limits.tag_length && texts.long);
    return { tag, fault };
  };

  // An editor stands in the hidden textarea's place: MyBB.ru's own, or SCEditor on MyBB and SMF.
  const visualEditor = (area) => {
    const box = area.id === "main-reply"
      ? document.getElementById("wysi-reply")
      : area.parentNode.querySelector(":scope > .sceditor-container");
    return box && box.offsetParent && !area.offsetParent ? box : null;
  };

  // SCEditor shows the BBCode in a textarea of its own.
  const sourceIn = (box) => [...box?.querySelectorAll("textarea") ?? []].find((one) => one.offsetParent);

  const editable = (box) => {
    const frame = box.matches("iframe") ? box : box.querySelector(":scope > iframe");
    const inner = box.querySelector("[contenteditable]");
    return [box, inner, frame?.contentDocument?.body].find((node) => node?.isContentEditable);
  };

  // The dialog takes the selection away, so it is noted before that opens.
  const caretIn = (box) => {
    const field = box && editable(box);
    if (!field) return null;
    const selection = field.ownerDocument.getSelection();
    const range = field.ownerDocument.createRange();
    range.selectNodeContents(field);
    const chosen = selection.rangeCount && selection.getRangeAt(0);
    if (chosen && field.contains(chosen.endContainer)) {
      range.setEnd(chosen.endContainer, chosen.endOffset);
    }
    return { field, range };
  };

  // The editor meets it as typing, whatever it does with that.
  const type = ({ field, range }, tag) => {
    const owner = field.ownerDocument;
    const quote = [...field.querySelectorAll(UNREAD)].find((node) => node.contains(range.endContainer));
    if (quote) {
      const line = make("div", {}, make("br", {}));
      quote.after(line);
      range.setEnd(line, 0);
    }
    owner.defaultView.focus();
    field.focus();
    owner.getSelection().collapse(range.endContainer, range.endOffset);
    return owner.execCommand("insertText", false, tag);
  };

  // The first place from the caret on that is in no quote, code or bracket of BBCode.
  const pastBBCode = (text, caret) => {
    let at = caret;
    const opened = [];
    for (const { 0: all, 1: closes, 2: name, index } of text.matchAll(/\[(\/?)(\w*)[^[\]\n]*\]/g)) {
      const end = index + all.length;
      let start = index;
      if (/^(quote|code)$/i.test(name)) {
        if (closes) start = opened.pop() ?? index; else opened.push(index);
      }
      if (start < at && at < end) at = end;
    }
    return at;
  };

  // In Markdown a quote goes on until an empty line.
  const pastMarkdown = (text, caret) => {
    const blocks = `${text}\n`.matchAll(/^ {0,3}>.*(\n.*\S.*)*|^```[^]*?^```.*/gm);
    const inside = [...blocks].find((block) => block.index <= caret && caret <= block.index + block[0].length + 1);
    return inside && inside.index + inside[0].length;
  };

  // Where a tag will be read, and what to write there.
  const placed = (area, text, caret, tag) => {
    const past = area.name === "content" && pastMarkdown(text, caret);
    return past ? [past, `\n\n${tag}`] : [pastBBCode(text, caret), tag];
  };

  const insert = (area, tag, caret) => {
    if (caret && type(caret, tag)) return;
    // The hosting's sticker scripts write into either editor through this function.
    if (visualEditor(area) && typeof window.smile === "function") {
      window.smile(tag);
      return;
    }
    // machina's Markdown editor hides the textarea behind CodeMirror.
    const editor = !area.offsetParent && area.parentNode.querySelector(".CodeMirror")?.CodeMirror;
    if (editor) {
      const [at, text] = placed(area, editor.getValue(), editor.indexFromPos(editor.getCursor("to")), tag);
      editor.setCursor(editor.posFromIndex(at));
      editor.replaceSelection(text);
      editor.focus();
      return;
    }
    // After a selection, not in its place: a slip of the finger mustn't cost a paragraph.
    const [at, text] = placed(area, area.value, area.selectionEnd, tag);
    area.focus();
    area.setRangeText(text, at, at, "end");
    area.dispatchEvent(new Event("input", { bubbles: true }));
  };

  // A board's skin is dark or light whatever the phone prefers; the colour of its text tells which.
  const isDark = (node) => {
    const [red, green, blue] = getComputedStyle(node).color.match(/[\d.]+/g).map(Number);
    return red * 0.3 + green * 0.6 + blue * 0.1 > 128;
  };

  // In a shadow tree the board's styles can't reach ours, nor our fields its form.
  const shadowed = (tag, ...children) => {
    const host = make(tag, { className: "forum-resolver", lang: book.lang });
    host.attachShadow({ mode: "open" }).append(make("style", {}, book.style), ...children);
    return host;
  };

  const buildDialog = (write) => {
    const help = make("p", { className: "help" });
    const grid = make("div", { className: "fields" });
    const preview = make("output");
    const done = make("button", { type: "submit", className: "primary" }, texts.insert);
    const cancel = make("button", { type: "button" }, texts.close);
    let action, fields;
    const refresh = () => {
      const { tag, fault } = compose(action, fields);
      preview.textContent = fault || tag;
      preview.className = fault ? "fault" : "";
      done.disabled = Boolean(fault);
    };
    const choose = (chosen) => {
      action = chosen;
      fields = [...(action.dice ? [diceField()] : []), ...action.keys.map((name) => fieldFor(name, action))];
      const skills = fields.filter((field) => action.oneSkill && field.key?.type === "skill");
      for (const skill of skills) {
        skill.control.oninput = () => skills.forEach((other) => {
          if (other !== skill) other.control.value = "";
        });
      }
      help.textContent = action.help;
      grid.replaceChildren(...fields.map((field) => field.node));
      refresh();
    };
    const tabs = book.actions.map((offered, place) => {
      const radio = make("input", { type: "radio", name: "action", checked: !place });
      radio.oninput = () => choose(offered);
      return make("label", { className: "chip" }, radio, offered.title);
    });
    const form = make("form", { noValidate: true, oninput: refresh },
      make("header", {}, make("h2", {}, texts.open), make("p", {}, texts.intro)),
      make("section", {}, make("div", { className: "chips tabs" }, ...tabs), help, grid),
      make("footer", {}, preview, cancel, done));
    const dialog = make("dialog", {}, form);
    dialog.setAttribute("aria-label", texts.open);
    // Boards bind keys of their own, such as Ctrl+Enter to send the post.
    dialog.onkeydown = (event) => event.stopPropagation();
    cancel.onclick = () => dialog.close();
    form.onsubmit = (event) => {
      event.preventDefault();
      dialog.close();
      write(compose(action, fields).tag);
    };
    choose(book.actions[0]);
    document.body.append(shadowed("div", dialog));
    return dialog;
  };

  const install = () => {
    for (const area of document.querySelectorAll(REPLY)) {
      if (area.dataset.forumResolver) continue;
      area.dataset.forumResolver = "on";
      const button = make("button", { type: "button", className: "open" }, texts.open);
      let dialog, source, caret;
      button.onclick = () => {
        source = sourceIn(visualEditor(area));
        caret = !source && caretIn(visualEditor(area));
        dialog = dialog || buildDialog((tag) => insert(source || area, tag, caret));
        dialog.className = isDark(area.parentNode) ? "dark" : "";
        dialog.showModal();
      };
      const host = shadowed("span", button);
      const place = () => {
        const box = visualEditor(area) || area;
        // A click inside a label would go to its textarea too.
        const next = box.closest("label") || box;
        if (host.nextSibling !== next) next.before(host);
      };
      place();
      // A change of editor may hide all that stands around the textarea.
      const watcher = new ResizeObserver(place);
      for (const node of [area, area.form || area]) watcher.observe(node);
    }
  };

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", install);
  else install();
};
