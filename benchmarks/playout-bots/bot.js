const { Bot, parameter, play } = require("./nomercy.cjs");
const { Knowledge } = require("./nomercy_search.cjs");

class Timed extends Bot {
  choose(view) {
    const world = new Knowledge(view).sample(this.rng);
    let moves = 0;
    for (let left = parameter("playouts"); left > 0; left--) moves += world.clone().playout(this.rng);
    process.stderr.write(`${moves}\n`);
    return view.legalMoves[0];
  }
}

play(Timed);
