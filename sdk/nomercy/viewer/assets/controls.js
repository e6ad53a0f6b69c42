// Buttons, keys and the address: all that decides which frame is shown, and to whom.

const MOVE_MILLISECONDS = 1100;
const FLIGHT_MILLISECONDS = 420;
const ADDRESSES_A_SECOND = 8;
const root = document.querySelector(".replay");

let current = frames[0];
let viewer = null;
let timer = null;
let recentAddresses = 0;
let addressIsBehind = false;
let clicked = null;

const speed = () => Number(byId("speed").value);

function draw(duration = 0) {
  const { round, move } = current;
  const where = `${game.target ? `Round ${round.number}, move` : "Move"} ${figure(move)} of ${figure(lastFrame.move)}`;
  byId("caption").replaceChildren(...worded(current.text));
  byId("link").replaceChildren(element("span", "long", where), element("span", "short", figure(move)));
  byId("link").href = addressOf(current, viewer);
  byId("slider").value = current.index;
  byId("slider").setAttribute("aria-valuetext", where);
  byId("round").value = round.number;
  byId("result").hidden = viewer !== null && current !== lastFrame;
  drawChances(current, viewer);
  drawMoves(current, viewer);
  drawTable(current, viewer, duration);
  fitCommentary();
}

// Its box keeps one height, so that the table holds still. Long words get smaller type.
function fitCommentary() {
  const box = byId("caption").parentNode;
  for (const scale of [1, 0.9, 0.8, 0.7, 0.6]) {
    box.style.setProperty("--scale", scale);
    if (byId("caption").offsetHeight + byId("swing").offsetHeight <= box.clientHeight) break;
  }
}

function go(index) {
  const earlier = current;
  current = frames[Math.max(0, Math.min(lastFrame.index, index))];
  draw(current.index === earlier.index + 1 && FLIGHT_MILLISECONDS / Math.max(1, speed()));
  writeAddress();
}

// Browsers refuse a page that changes its address many times a second, so some changes must wait.
function writeAddress() {
  addressIsBehind = recentAddresses >= ADDRESSES_A_SECOND;
  if (addressIsBehind) return;
  history.replaceState(null, "", byId("link").hash);
  recentAddresses++;
  setTimeout(() => {
    recentAddresses--;
    if (addressIsBehind) writeAddress();
  }, 1000);
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = "Play";
  byId("caption").setAttribute("aria-live", "polite");
}

function playOn() {
  go(current === lastFrame ? 0 : current.index + 1);
  if (current === lastFrame) return pause();
  timer = setTimeout(playOn, ((endsRound(current) ? 2.5 : 1) * MOVE_MILLISECONDS) / speed());
}

function playOrPause() {
  if (timer) return pause();
  byId("play").textContent = "Pause";
  byId("caption").setAttribute("aria-live", "off"); // a screen reader could not keep up
  playOn();
}

function jump(index) {
  pause();
  go(index);
}

function followTheAddress() {
  const [, kind, number, seat] = location.hash.match(/^#(move|round)-(\d+)(?:\/seat-(\d))?$/) ?? [];
  const wanted = Number(number ?? new URLSearchParams(location.search).get("start")) || 0;
  const found = kind === "round" ? frames[rounds[wanted - 1]?.start] : frames.find(({ move }) => move === wanted);
  pause();
  addressIsBehind = false;
  viewer = seats.includes(Number(seat)) ? Number(seat) : null;
  byId("watch").value = viewer ?? "";
  current = found ?? lastFrame;
  draw();
  if (!found) byId("caption").prepend(`This game has no ${kind ?? "move"} ${figure(wanted)}, so this is its end. `);
  fitCommentary();
}

const ACTIONS = {
  first: ["Home", () => jump(0)],
  back: ["ArrowLeft", () => jump(current.index - 1)],
  play: [" ", playOrPause],
  forward: ["ArrowRight", () => jump(current.index + 1)],
  last: ["End", () => jump(lastFrame.index)],
};
const WITH_SHIFT = {
  ArrowLeft: () => jump(frames[Math.max(0, current.index - 1)].round.start),
  ArrowRight: () => jump(current.round.end + 1),
};

// A control keeps its own keys only if it was reached by keyboard, and not by a click.
function onKey(event) {
  if (event.key === "Tab") clicked = null;
  const action = event.shiftKey ? WITH_SHIFT[event.key] : Object.values(ACTIONS).find(([key]) => key === event.key)?.[1];
  const control = event.target.closest(event.key === " " ? "select, button, summary" : "select");
  if (!action || (control && control !== clicked) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}

function fillIn() {
  const parent = game.parent ? [linkTo(game.parent.link, "", element("bdi", "", game.parent.name)), element("span", "slash", "/")] : [];
  byId("title").append(...parent, element("bdi", "", game.title));
  const points = game.target ? ` with ${figure(lastFrame.round.scores[game.winner])} points` : "";
  byId("result").append(nameOf(game.winner), ` won${points}`);
  Object.assign(byId("notice"), { textContent: game.notice ?? "", hidden: !game.notice });
  for (const seat of seats) byId("watch").add(new Option(`As ${game.players[seat].name}`, seat));
  for (const { number } of rounds) byId("round").add(new Option(`Round ${number}`, number));
  byId("round").hidden = !game.target;
  byId("slider").max = lastFrame.index;
}

fillIn();
for (const [id, [, action]] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);
byId("round").addEventListener("change", ({ target }) => jump(rounds[target.value - 1].start));
byId("watch").addEventListener("change", ({ target }) => {
  viewer = target.value ? Number(target.value) : null;
  go(current.index);
});
byId("slider").addEventListener("input", ({ target }) => jump(Number(target.value)));
byId("graph").addEventListener("click", (event) => jump(frameUnder(event, viewer === null)));
byId("graph").addEventListener("pointermove", (event) => event.buttons === 1 && jump(frameUnder(event, false)));
// On a phone the lists are below the table.
root.querySelector(".margin").addEventListener("click", ({ target }) => {
  if (target.closest("a")) root.querySelector(".stage").scrollIntoView({ block: "nearest" });
});
document.addEventListener("pointerdown", ({ target }) => (clicked = target.closest("select, button, summary")));
document.addEventListener("keydown", onKey);
window.addEventListener("hashchange", () => byId(location.hash.slice(1)) || followTheAddress());
fillTheWindow(root);
window.addEventListener("resize", fitCommentary);
loadGraph(() => {
  drawChances(current, viewer);
  drawMoves(current, viewer);
  fitCommentary();
});
followTheAddress();
