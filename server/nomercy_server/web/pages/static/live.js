// Keeps a page current and within the keyboard's reach, searches the ranking, and shows times in
// the reader's zone.
"use strict";

function localiseTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const options = { dateStyle: "medium", timeStyle: "long" };
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, options);
  }
}

// The reader's own row stays, whatever they search for.
function search(root) {
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = plain(document.getElementById("find")?.value.trim() ?? "");
  const rows = [...root.querySelectorAll(".ranking tbody tr")];
  const matches = new Set(rows.filter((row) => plain(row.querySelector("bdi").textContent).includes(wanted)));
  for (const row of rows) row.hidden = !matches.has(row) && !row.classList.contains("own");
  root.querySelector("#found")?.replaceChildren(...(wanted ? [`Found ${matches.size} of ${rows.length} bots.`] : []));
}

// A table with `data-arrows` is one stop for Tab, and the arrow keys move within it.
function makeTabStops(root, focused) {
  for (const table of root.querySelectorAll("[data-arrows]")) {
    const links = [...table.querySelectorAll("a")];
    const stop = links.find((a) => a.href === focused) ?? table.querySelector("[aria-current]") ?? links[0];
    for (const link of links) link.tabIndex = link === stop ? 0 : -1;
  }
}

function followArrow(event) {
  const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
  const table = event.target.closest("[data-arrows]");
  if (!step || !table || event.altKey || event.metaKey) return;
  event.preventDefault();
  for (let cell = event.target.closest("td, th"); cell; ) {
    cell = table.rows[cell.parentElement.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]];
    const link = cell?.querySelector("a");
    if (link) {
      [event.target.tabIndex, link.tabIndex] = [-1, 0];
      return link.focus();
    }
  }
}

// Not every browser lets the keyboard scroll a box that holds no link.
function reachScrollingBoxes() {
  for (const box of document.querySelectorAll("pre, .scroll")) {
    const scrolls = box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
    if (scrolls && (box.matches("pre") || !box.querySelector("a"))) box.tabIndex = 0;
  }
}

// Changes only what differs, so that readers keep their place, their selection and what they typed.
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!old.attributes || old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, i) => (olds[i] ? morph(olds[i], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
}

function update(part, page) {
  const fresh = page.getElementById(part.id) ?? page.createElement("div");
  const { href, id } = part.contains(document.activeElement) ? document.activeElement : {};
  const typed = document.getElementById("find")?.value;
  localiseTimes(fresh);
  search(fresh);
  makeTabStops(fresh, href);
  for (const box of fresh.querySelectorAll("details[id]")) box.open = document.getElementById(box.id)?.open;
  morph(part, fresh);
  // A row may have moved, or a notice have come in above the search box.
  const find = document.getElementById("find");
  if (find && typed && find.value !== typed) find.value = typed;
  if (id && document.activeElement.id !== id) document.getElementById(id)?.focus({ preventScroll: true });
  if (href && document.activeElement.href !== href) {
    [...part.querySelectorAll("a")].find((a) => a.href === href)?.focus({ preventScroll: true });
  }
  reachScrollingBoxes();
}

function tell(trouble, signIn) {
  const notice = document.createElement("p");
  notice.append(trouble ?? "");
  if (signIn) {
    const link = Object.assign(document.createElement("a"), { textContent: "Sign in again" });
    link.href = `/sign-in?next=${encodeURIComponent(location.pathname)}`;
    notice.append(" ", link);
  }
  const place = document.getElementById("trouble");
  if (!notice.isEqualNode(place.firstChild)) place.replaceChildren(...(trouble ? [notice] : []));
}

async function fetchAgain() {
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(15_000) });
    return [response.status, new DOMParser().parseFromString(await response.text(), "text/html")];
  } catch {
    return [];
  }
}

async function keepCurrent() {
  let updated = new Date();
  for (let part; (part = document.querySelector("[data-live]")); ) {
    await new Promise((wake) => setTimeout(wake, 1000 * part.dataset.live));
    if (document.hidden) continue;
    const [status, page] = await fetchAgain();
    const reader = page?.body.dataset.reader; // a proxy's own error page has none
    const age = `This page is from ${updated.toLocaleTimeString()}.`;
    if (reader === undefined || status >= 500) {
      tell(`The server ${reader === undefined ? "cannot be reached" : "has trouble"}. ${age} It will keep trying.`);
      continue;
    }
    morph(document.getElementById("bar"), page.getElementById("bar"));
    if (document.body.dataset.reader && !reader) tell(`Your session has ended.${status === 200 ? "" : ` ${age}`}`, true);
    else tell(status === 200 ? null : `The server no longer shows you this. ${age}`);
    if (status === 200) {
      update(part, page);
      updated = new Date();
    }
  }
}

document.addEventListener("input", ({ target }) => target.id === "find" && search(document));
// Sorting loads another page, so the search goes with it.
document.addEventListener("click", ({ target }) => {
  const [link, typed] = [target.closest(".ranking thead a"), document.getElementById("find")?.value];
  if (link) link.hash = typed ? new URLSearchParams({ find: typed }).toString() : "";
});
document.getElementById("find")?.setAttribute("value", new URLSearchParams(location.hash.slice(1)).get("find") ?? "");
document.addEventListener("keydown", followArrow);
document.addEventListener("toggle", reachScrollingBoxes, true);
addEventListener("resize", reachScrollingBoxes);
addEventListener("pageshow", () => search(document)); // Back fills the box in again
localiseTimes(document);
makeTabStops(document);
reachScrollingBoxes();
keepCurrent();
