// A bot that looks ahead. Change `worth`, and see whether it helped: README.md says how.

const { Bot, parameter, play } = require("./nomercy.cjs");
const { Knowledge } = require("./nomercy_search.cjs");

/** @typedef {import("./nomercy_search.cjs").Round} Round */
/** @typedef {import("./nomercy.cjs").View} View */

// Deals the hidden cards many times, tries every move in each deal, and takes the best.
class Searcher extends Bot {
  playouts = parameter("playouts"); // a decision, from bot.toml
  depth = parameter("depth"); // random moves in each

  /** @param {View} view */
  choose(view) {
    const moves = view.legalMoves;
    const totals = moves.map(() => 0);
    const knowledge = new Knowledge(view);
    for (let done = 0; done < this.playouts; done += moves.length) {
      const world = knowledge.sample(this.rng); // all moves meet the same cards
      moves.forEach((move, index) => {
        const future = world.clone();
        future.apply(move);
        future.playout(this.rng, this.depth);
        totals[index] += this.worth(future, view);
      });
    }
    return moves[totals.indexOf(Math.max(...totals))];
  }

  /**
   * From 0 to 1: our share of the room that the hands have left under the mercy limit.
   * @param {Round} future
   * @param {View} view
   */
  worth(future, view) {
    if (future.winner !== null) return future.winner === view.seat ? 1 : 0;
    const sizes = view.handSizes.map((_, seat) => future.handSize(seat));
    const room = sizes.map((size) => (size ? view.rules.mercyLimit - size : 0));
    return room[view.seat] / room.reduce((sum, one) => sum + one);
  }
}

play(Searcher);
