// Joins the editor, the draft and the two buttons.

import { Draft, ask } from "./draft.js";
import { Editor } from "./editor.js";

const byId = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const given = JSON.parse(byId("draft").textContent);
const paths = given.texts.map(([path]) => path);
const draft = new Draft(given, showState);
const editor = new Editor(byId("text"), byId("drawn"), byId("place"), draft.texts, (path, text) => draft.change(path, text));
let isBusy = false;

function say(place, className, text) {
  if (byId(place).textContent !== text) byId(place).replaceChildren(...(text ? [make("p", { className, textContent: text })] : []));
}

function showState(state) {
  const hasFailed = state instanceof Error;
  byId("saved").textContent = hasFailed ? "Not saved" : state === "saving" ? "Saving…" : "Saved";
  if (location.pathname !== draft.address) history.replaceState(null, "", draft.address);
  if (state === "copied") say("refusal", "notice", "This draft was changed in another tab, so yours goes on as a copy. Both are under Drafts after a reload.");
  if (!hasFailed) return byId("trouble").replaceChildren();
  const cause = state.status === 401 ? "Your session has ended." : state.message;
  const text = `${cause} Your latest changes are only in this tab, which will keep trying to save them. `;
  if (byId("trouble").textContent.startsWith(text)) return;
  say("trouble", "", text);
  const href = `/sign-in?next=${encodeURIComponent(draft.address)}`;
  // A private contest hides itself from one whose session has ended.
  if ([401, 404].includes(state.status)) byId("trouble").firstChild.append(make("a", { href, textContent: "Sign in again" }));
}

function openFile(path) {
  for (const tab of byId("files").children) tab.setAttribute("aria-pressed", tab.textContent === path);
  editor.open(path);
}

// `tried` has the texts that were sent, if this page sent them. An error's line is one of those.
async function follow(address, tried) {
  for (let wait = 0, shown = ""; ; ) {
    await new Promise((wake) => setTimeout(wake, 1000 * wait));
    try {
      const html = await (await ask(address)).text();
      if (html !== shown) byId("result").replaceChildren(...new DOMParser().parseFromString((shown = html), "text/html").body.children);
      if (!(wait = Number(byId("result").firstChild.dataset.wait))) break;
    } catch (error) {
      if (error.status < 500) throw error;
      say("result", "notice", `${error.message} Your try goes on when it is back.`);
      [wait, shown] = [3, ""];
    }
  }
  const { file, line } = byId("mistake")?.dataset ?? {};
  if (!line || !paths.includes(file) || tried?.[file] !== draft.texts[file]) return;
  if (file !== editor.path) openFile(file);
  editor.mark(file, Number(line), byId("mistake").textContent.replace(`${file}:${line}: `, "").split("\n")[0]);
}

async function tryIt() {
  if (isBusy || byId("try").disabled) return;
  editor.mark(null);
  await trying(async () => {
    const tried = draft.texts;
    await draft.save();
    const body = new URLSearchParams({ opponent: byId("opponent").value });
    await follow((await (await ask(`${draft.address}/try`, { method: "POST", body })).json()).address, tried);
  });
}

async function trying(act) {
  byId("try").setAttribute("aria-disabled", (isBusy = true));
  await explained(act);
  byId("try").setAttribute("aria-disabled", (isBusy = false));
}

// The editor is shut meanwhile, or half a line could be saved in time to be handed in.
async function submit() {
  if (byId("text").disabled) return;
  byId("submit").setAttribute("aria-disabled", (byId("text").disabled = true));
  await explained(async () => {
    await draft.save();
    const answer = await ask(`${draft.address}/submit?form=${given.mark}`, { method: "POST" });
    location.assign((await answer.json()).address);
  });
  byId("submit").setAttribute("aria-disabled", (byId("text").disabled = false));
}

async function explained(act) {
  say("refusal", "", "");
  await act().catch((error) => say("refusal", "problem", error.message));
}

byId("files").append(...paths.map((path) => make("button", { textContent: path, onclick: () => openFile(path) })));
byId("try").addEventListener("click", tryIt);
byId("submit").addEventListener("click", submit);
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "Enter") tryIt();
  else draft.save().catch(() => {});
});
addEventListener("beforeunload", (event) => draft.saveOnLeaving() || event.preventDefault());
openFile(paths[0]);
showState(draft.isSaved ? "saved" : "saving");
if (given.tryout) trying(() => follow(given.tryout, given.isAsTried && draft.isSaved ? draft.texts : null));
