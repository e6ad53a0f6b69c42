// The list of rounds, with the moves of the one on the table. To a reader who watches as one seat,
// it tells nothing that is still to come.

const TURNING_POINTS = 5;
let listed = {};

function moveItem(frame, viewer) {
  const swing = viewer === null && swings.get(frame.index);
  const words = element("span", "", ...worded(frame.text));
  const link = linkTo(addressOf(frame, viewer), "", element("span", "number", isDeal(frame) ? "" : frame.move), words, swing ? markOf(swing) : "");
  const printed = !isDeal(frame) && game.printed?.[frame.move];
  if (printed) words.append(element("samp", "printed", printed));
  link.tabIndex = -1; // the arrow keys walk the list, so Tab need not
  return element("li", "", link);
}

function roundHeading(round, viewer) {
  const outcome = element("span", "outcome", nameOf(round.winner), ` +${figure(round.points)}`);
  const link = linkTo(addressOf(frames[round.start], viewer), "", element("b", "", `Round ${round.number}`), outcome);
  link.tabIndex = -1;
  return element("h3", "", link);
}

function scoreLine({ scores }) {
  const best = seats.toSorted((a, b) => scores[b] - scores[a]);
  return element("p", "scores", ...best.map((seat) => element("span", "", nameOf(seat), ` ${figure(scores[seat])}`)));
}

function listRound(round, viewer) {
  const items = frames.slice(round.start, round.end + 1).map((frame) => moveItem(frame, viewer));
  const list = element("ol", "");
  for (const item of items) list.append(item);
  const headings = game.target ? rounds.slice(0, viewer === null ? undefined : round.number).map((one) => roundHeading(one, viewer)) : [];
  const scores = game.target ? scoreLine(round) : element("p", "");
  byId("moves").replaceChildren();
  for (const part of headings.toSpliced(round.number, 0, list, scores)) byId("moves").append(part);
  const points = viewer === null ? largestSwings(TURNING_POINTS) : [];
  byId("turning").hidden = !points.length;
  byId("turning-points").replaceChildren(
    ...points.map((swing) => {
      const frame = frames[swing.frame];
      const number = element("span", "number", isDeal(frame) ? "deal" : frame.move);
      return element("li", "", linkTo(addressOf(frame, null), "", number, element("span", "", ...swingInWords(swing))));
    }),
  );
  listed = { round, viewer, swings, items, spoilers: [scores, headings[round.number - 1]?.querySelector(".outcome")] };
}

function drawMoves(frame, viewer) {
  if (listed.round !== frame.round || listed.viewer !== viewer || listed.swings !== swings) listRound(frame.round, viewer);
  const place = frame.index - frame.round.start;
  listed.items.forEach((item, n) => (item.hidden = viewer !== null && n > place));
  for (const spoiler of listed.spoilers) if (spoiler) spoiler.hidden = viewer !== null && !endsRound(frame);
  const list = byId("moves");
  const link = listed.items[place].firstChild;
  const earlier = list.querySelector("[aria-current]");
  earlier?.removeAttribute("aria-current");
  earlier?.setAttribute("tabindex", -1);
  link.setAttribute("aria-current", "step");
  link.tabIndex = 0;
  if (document.activeElement === earlier) link.focus({ preventScroll: true });
  const above = link.offsetTop - list.scrollTop;
  if (above < 40 || above + link.offsetHeight > list.clientHeight - 40) list.scrollTop = link.offsetTop - list.clientHeight / 3;
}
