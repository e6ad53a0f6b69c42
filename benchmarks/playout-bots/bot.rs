mod nomercy;
mod nomercy_search;

use nomercy::*;

struct Timed(Rng);

impl Bot for Timed {
    fn new(rng: Rng) -> Self {
        Timed(rng)
    }

    fn choose(&mut self, view: &View) -> Move {
        let world = nomercy_search::Knowledge::new(view).sample(&mut self.0);
        let playouts = 0..parameter::<usize>("playouts");
        eprintln!("{}", playouts.map(|_| world.clone().playout(&mut self.0, None)).sum::<usize>());
        view.legal_moves[0]
    }
}

fn main() {
    play::<Timed>();
}
