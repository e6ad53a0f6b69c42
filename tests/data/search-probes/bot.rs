//! The twin of bot.js.
mod nomercy;
mod nomercy_search;

use nomercy::*;
use nomercy_search::*;

fn color(one: Option<Color>) -> isize {
    one.map_or(4, |color| color as isize)
}

fn card(one: Card) -> isize {
    20 * color(one.color) + one.face as isize
}

fn cards(all: Vec<Card>) -> String {
    all.into_iter().map(|one| format!("{} ", card(one))).collect()
}

fn seat(one: Option<usize>) -> isize {
    one.map_or(-1, |seat| seat as isize)
}

fn mov(one: Move) -> String {
    let (kind, played) = (one.kind as u8, one.card.map_or(-1, card));
    format!("{kind}/{played}/{}/{}/{} ", color(one.color), seat(one.target), one.silent as u8)
}

fn state(round: &Round) -> String {
    let Round { turn, direction, penalty, moves_made, winner, points, .. } = round;
    let mut text = format!("{turn} {direction} {penalty} {moves_made} {} {points} ", seat(*winner));
    text += &format!("{} {};", card(round.top()), round.color() as u8);
    text.extend(round.legal_moves().into_iter().map(mov));
    text += &format!(";{};{}", cards(round.pile()), cards(round.spent()));
    text.extend((0..round.seats).map(|seat| format!(";{} {}", round.hand_size(seat), cards(round.hand(seat)))));
    text + "\n"
}

struct Probe(Rng);

impl Bot for Probe {
    fn new(rng: Rng) -> Self {
        Probe(rng)
    }

    fn should_catch(&mut self, view: &View) -> bool {
        !self.choose(view).silent
    }

    fn choose(&mut self, view: &View) -> Move {
        let (knowledge, rng) = (Knowledge::new(view), &mut self.0);
        let mut world = knowledge.sample(rng);
        if parameter::<u8>("illegal") > 0 {
            world.apply("pass".parse().unwrap());
        }
        let mut text = format!("knows {}", cards(knowledge.unseen()));
        text.extend((0..world.seats).map(|seat| format!(";{}", cards(knowledge.known(seat)))));
        let depth = if rng.below(24) == 0 { 150 } else if view.kind == DecisionKind::Catch { 6 } else { 1 };
        let unruly = rng.below(4) > 0;
        let (mut dice, mut twin) = (Rng::new(rng.below(1000000) as u64), world.clone());
        let made = twin.playout(&mut dice.clone(), Some(depth));
        text += &format!("\n{} {made};{}{}", unruly as u8, state(&twin), state(&world));
        for _ in 0..depth {
            if world.winner.is_some() {
                break;
            }
            let legal = world.legal_moves();
            let mut next = legal[dice.below(legal.len())];
            next.silent = unruly && next.card.is_some() && rng.below(4) > 0;
            if unruly && rng.below(if legal[0].kind == MoveKind::Catch { 3 } else { 60 }) == 0 {
                next = "forfeit".parse().unwrap();
            }
            world.apply(next);
            text += &format!("{};{}", mov(next), state(&world));
        }
        eprint!("{text}");
        view.legal_moves[0]
    }
}

fn main() {
    play::<Probe>();
}
