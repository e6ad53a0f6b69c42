// Stands in for game.js while a person plays. sitting.py sends each frame as their seat sees it, so
// this page has no hidden card to keep from them.

const game = JSON.parse(document.getElementById("replay").textContent);
const seats = game.players.map((_, seat) => seat);
const HIDDEN = 0;

const frames = [];
let lastFrame = null; // of the whole game, once that is over

function takeIn(news) {
  for (const frame of news.frames) frames[frame.index] = frame;
  Object.assign(game, { moves: news.moves, winner: news.winner });
  if (game.winner >= 0) lastFrame = frames.at(-1);
}

const isDeal = (frame) => frame.round.isNew;
const endsRound = (frame) => frame.round.winner >= 0;
const scoresAt = (frame) => frame.scores;
const cardsShown = ({ cards }) => cards;

function handsAt({ hand, sizes, out }) {
  return seats.map((seat) => ({ cards: seat === game.seat ? hand : Array(sizes[seat]).fill(HIDDEN), out: out.includes(seat) && "out" }));
}
