// At each decision, prints what it knows, a sample, and a walk from there. Its twins print the same.
const { Bot, Move, Rng, parameter, play } = require("./nomercy.cjs");
const { Knowledge } = require("./nomercy_search.cjs");

const COLORS = ["red", "yellow", "green", "blue", null];
const FACES = [..."0123456789", "skip", "reverse", "discard-all", "skip-all", "draw2", "draw4",
  "reverse-draw4", "draw6", "draw10", "roulette"];
const KINDS = ["play", "draw", "color", "catch", "pass", "forfeit"];

const card = (one) => 20 * COLORS.indexOf(one.color) + FACES.indexOf(one.face);
const cards = (all) => all.map((one) => `${card(one)} `).join("");
const move = (one) =>
  `${KINDS.indexOf(one.kind)}/${one.card ? card(one.card) : -1}/${COLORS.indexOf(one.color)}/${one.target ?? -1}/${+one.silent} `;

function state(round) {
  let text = `${round.turn} ${round.direction} ${round.penalty} ${round.movesMade} ${round.winner ?? -1} `;
  text += `${round.points} ${card(round.top())} ${COLORS.indexOf(round.color())};${round.legalMoves().map(move).join("")}`;
  text += `;${cards(round.pile())};${cards(round.spent())}`;
  for (let seat = 0; seat < round.seats; seat++) text += `;${round.handSize(seat)} ${cards(round.hand(seat))}`;
  return `${text}\n`;
}

class Probe extends Bot {
  shouldCatch(view) {
    return this.choose(view) !== null;
  }

  choose(view) {
    const knowledge = new Knowledge(view), rng = this.rng;
    const world = knowledge.sample(rng);
    if (parameter("illegal")) world.apply(new Move("pass"));
    let text = `knows ${cards(knowledge.unseen())}`;
    for (let seat = 0; seat < world.seats; seat++) text += `;${cards(knowledge.known(seat))}`;
    const depth = rng.below(24) === 0 ? 150 : view.kind === "catch" ? 6 : 1;
    const unruly = rng.below(4) > 0, seed = rng.below(1000000), twin = world.clone();
    text += `\n${+unruly} ${twin.playout(new Rng(seed), depth)};${state(twin)}${state(world)}`;
    const dice = new Rng(seed);
    for (let made = 0; made < depth && world.winner === null; made++) {
      const legal = world.legalMoves();
      let next = legal[dice.below(legal.length)];
      if (unruly && next.card && rng.below(4) > 0) next = next.silently();
      if (unruly && rng.below(legal[0].kind === "catch" ? 3 : 60) === 0) next = new Move("forfeit");
      world.apply(next);
      text += `${move(next)};${state(world)}`;
    }
    process.stderr.write(text);
    return view.legalMoves[0];
  }
}

play(Probe);
