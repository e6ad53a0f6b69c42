// Shows the other seats' moves one by one, and then asks the person for theirs.

const MOVE_MILLISECONDS = 900;
const FLIGHT_MILLISECONDS = 380;
const root = document.querySelector(".replay");
const ownHand = seatBoxes[game.seat].hand;
const EFFECTS = {
  0: "Every hand moves on.",
  7: "Swap hands with another seat.",
  skip: "The next seat loses its turn.",
  "skip-all": "You move again.",
  reverse: "The direction flips.",
  "discard-all": "Your other cards of this color go with it.",
  roulette: "The next seat names a color, and draws until it comes up.",
  "reverse-draw4": "The direction flips, and the penalty grows by 4.",
};

let goBack = null; // what Esc does

function button(className, action, ...children) {
  return Object.assign(element("button", className, ...children), { onclick: action });
}

function offer(prompt, ...buttons) {
  byId("prompt").replaceChildren(...worded(prompt));
  byId("choices").replaceChildren(...buttons);
  // The keyboard stays with the game, unless its user has gone elsewhere.
  if (document.activeElement.matches("body, #prompt, .hand *")) (controls()[0] ?? byId("prompt")).focus({ preventScroll: true });
}

const controls = () => [...root.querySelectorAll(".hand [role=button], #choices > *")];

function log(frame) {
  byId("moves").append(element("p", "", ...worded(frame.text)));
  byId("moves").scrollTop = byId("moves").scrollHeight;
}

function draw(frame, duration) {
  byId("caption").replaceChildren(...worded(frame.text));
  drawTable(frame, game.seat, duration);
}

async function show(first) {
  for (const frame of frames.slice(first)) {
    const pace = isDeal(frame) ? 3 : frame.out.includes(game.seat) ? 0.4 : 1;
    if (frame.index > first) await new Promise((wake) => setTimeout(wake, pace * MOVE_MILLISECONDS));
    log(frame);
    draw(frame, FLIGHT_MILLISECONDS);
  }
  askForMove();
}

async function send(code) {
  const seen = frames.length;
  closeHand();
  offer("");
  const request = { method: "POST", headers: { Accept: "application/json" }, body: JSON.stringify({ code, seen }) };
  const answer = await fetch(game.address, request).catch(() => null);
  const news = await answer?.json().catch(() => null);
  if (!answer?.ok || !news) return offer(news?.detail ?? "The server cannot be reached.", button("", () => location.reload(), "Reload"));
  takeIn(news);
  show(seen);
}

function closeHand(chosen) {
  goBack = null;
  for (const node of ownHand.children) {
    if (node === document.activeElement) node.blur();
    node.setAttribute("class", `card ${chosen ? (node === chosen ? "legal" : "idle") : ""}`);
    node.setAttribute("role", "img");
    node.removeAttribute("tabindex");
    node.onclick = null;
  }
}

function choiceOf(move, action) {
  if (move.color) return button(`color ${move.color}`, action, drawing("svg", { "aria-hidden": true }, drawing("use", { href: `#shape-${move.color}` })), move.color);
  const { penalty, sizes } = frames.at(-1);
  if (move.target !== null) return button("", action, nameOf(move.target), ` (${sizes[move.target]})`);
  const words = { draw: penalty ? `Draw ${penalty}` : "Draw", catch: "Catch!", pass: "Let it go" };
  return button("main", action, words[move.kind]);
}

// A card may need a color or a seat, and then a call.
function narrow(moves, node) {
  const [move] = moves;
  if (moves.length === 1 && !move.uno) return send(move.code);
  closeHand(node);
  goBack = askForMove;
  byId("choices").replaceChildren();
  const back = Object.assign(button("back", askForMove, "✕"), { ariaLabel: "Take the card back", title: "Take the card back" });
  if (moves.length > 1) return offer(move.color ? "Name a color." : "Swap hands with whom?", ...moves.map((one) => choiceOf(one, () => narrow([one], node))), back);
  const silent = move.silent ? [button("", () => send(move.silent), "Stay silent")] : [];
  offer("That leaves you one card.", button("main", () => send(move.code), "Call UNO!"), ...silent, back);
}

function promptFor({ penalty, color }) {
  const can = (kind) => game.moves.some((move) => move.kind === kind);
  if (can("catch")) return "A seat has one card, and did not call UNO.";
  if (can("color")) return "Roulette! Name a color. You draw until it comes up.";
  if (penalty) return can("play") ? `You face +${penalty}. Stack a raised card, or draw.` : `You face +${penalty}, and cannot stack.`;
  if (can("play")) return `Your turn, on ${color}. Play a raised card${can("draw") ? ", or draw" : ""}.`;
  return "No card of yours fits. Draw until one does.";
}

function openHand(frame) {
  [...ownHand.children].forEach((node, place) => {
    const moves = game.moves.filter((move) => move.card === frame.hand[place]);
    node.setAttribute("class", `card ${moves.length ? "legal" : "idle"}`);
    const name = game.cards[frame.hand[place]];
    const face = name.replace(/^\w+-/, "");
    const effect = EFFECTS[face] ?? (face.startsWith("draw") && `The penalty grows by ${face.slice(4)}.`);
    node.querySelector("title").textContent = effect ? `${name}: ${effect}` : name;
    if (!moves.length) return;
    node.setAttribute("role", "button");
    node.setAttribute("tabindex", 0);
    node.onclick = () => narrow(moves, node);
  });
}

function askForMove() {
  closeHand();
  byId("choices").replaceChildren();
  if (lastFrame) {
    const outcome = game.winner === game.seat ? "You win!" : `{${game.winner}} wins the game.`;
    return offer(outcome, linkTo(`${game.address}/replay`, "main", "Watch the replay"), linkTo(game.parent.link, "", "Play again"));
  }
  openHand(frames.at(-1));
  offer(promptFor(frames.at(-1)), ...game.moves.filter((move) => !move.card).map((move) => choiceOf(move, () => send(move.code))));
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const all = controls();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && all.length) all.at((all.indexOf(document.activeElement) + step) % all.length).focus();
  else if (event.key === "Escape" && goBack) goBack();
  else if (["Enter", " "].includes(event.key) && event.target.matches(".hand [role=button]")) event.repeat || event.target.onclick();
  else return;
  event.preventDefault();
}

byId("title").append("Your game", linkTo(game.parent.link, "", game.parent.name));
seatBoxes[game.seat].box.classList.add("yours");
document.addEventListener("keydown", onKey);
fillTheWindow(root);
takeIn(game);
// After a reload, what has been seen is not played out again.
const isFresh = game.frames[0].index === 0 && !game.frames.slice(0, -1).some(({ turn }) => turn === game.seat);
if (isFresh) show(0);
else {
  game.frames.forEach(log);
  draw(frames.at(-1), 0);
  askForMove();
}
