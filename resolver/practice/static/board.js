// The hosting has editor functions by these two names, and owners' snippets call them.
function bbcode(open, close) {
  const field = document.getElementById("main-reply");
  const { selectionStart: start, selectionEnd: end } = field;
  field.setRangeText(open + field.value.slice(start, end) + close);
  field.setSelectionRange(start + open.length, end + open.length);
  field.focus();
}

function insert(text) {
  bbcode(text, "");
}

function toggleSpoiler(title) {
  title.parentNode.classList.toggle("open");
}

// The Game Master's answer appears by itself, and a half-written post stays in the form.
async function showNewPosts(topic) {
  const id = topic.dataset.topicId;
  const newest = await fetch(`/api.php?method=post.get&topic_id=${id}&sort_dir=desc&limit=1&fields=id`);
  const last = String((await newest.json()).response[0].id);
  if (last === topic.dataset.lastPost) return;
  const answer = await fetch(`/viewtopic.php?pid=${last}`);
  const source = new TextDecoder("windows-1251").decode(await answer.arrayBuffer());
  const page = new DOMParser().parseFromString(source, "text/html");
  const fresh = [...page.querySelectorAll(".topic > .post")].filter((post) => !document.getElementById(post.id));
  topic.append(...fresh);
  topic.dataset.lastPost = last;
  if (document.activeElement.id !== "main-reply") fresh.at(-1)?.scrollIntoView({ block: "nearest" });
}

const watched = document.querySelector("[data-last-post]");
if (watched) setInterval(() => document.hidden || showNewPosts(watched).catch(() => {}), 1500);
