//! A bot that looks ahead. Change `worth`, and see whether it helped: README.md says how.

mod nomercy;
mod nomercy_search;

use nomercy::*;
use nomercy_search::*;

/// Deals the hidden cards many times, tries every move in each deal, and takes the best.
struct Searcher {
    rng: Rng,
    playouts: usize, // a decision, from bot.toml
    depth: usize,    // random moves in each
}

impl Bot for Searcher {
    fn new(rng: Rng) -> Self {
        Searcher { rng, playouts: parameter("playouts"), depth: parameter("depth") }
    }

    fn choose(&mut self, view: &View) -> Move {
        let moves = &view.legal_moves;
        let mut totals = vec![0.0; moves.len()];
        let knowledge = Knowledge::new(view);
        for _ in (0..self.playouts).step_by(moves.len()) {
            let world = knowledge.sample(&mut self.rng); // all moves meet the same cards
            for (index, &mov) in moves.iter().enumerate() {
                let mut future = world.clone();
                future.apply(mov);
                future.playout(&mut self.rng, Some(self.depth));
                totals[index] += worth(&future, view);
            }
        }
        moves[(1..moves.len()).fold(0, |best, index| if totals[index] > totals[best] { index } else { best })]
    }
}

/// From 0 to 1: our share of the room that the hands have left under the mercy limit.
fn worth(future: &Round, view: &View) -> f64 {
    if let Some(winner) = future.winner {
        return if winner == view.seat { 1.0 } else { 0.0 };
    }
    let room = |seat| match future.hand_size(seat) {
        0 => 0.0,
        size => (view.rules.mercy_limit - size) as f64,
    };
    room(view.seat) / (0..future.seats).map(room).sum::<f64>()
}

fn main() {
    play::<Searcher>();
}
