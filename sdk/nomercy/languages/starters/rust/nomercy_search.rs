//! For a bot that looks ahead: the cards that it can place, and rounds to try moves in. You need not
//! change this file. The numbered rules are those of the manual's page "Rules".
//!
//! ```ignore
//! let knowledge = Knowledge::new(view);        // once for a decision
//! let world = knowledge.sample(&mut self.rng); // one way that the hidden cards may lie
//! let mut future = world.clone();
//! future.apply(view.legal_moves[0]);
//! future.playout(&mut self.rng, None);         // future.winner now has a seat
//! ```
#![allow(dead_code)]

use super::nomercy::{Card, Color, DecisionKind, Event, EventKind, Face, Move, MoveKind, Rng, View};

// For speed, cards and moves are numbers inside a round. A card is 20 * color + face. A move is
// 8 * card, plus 1 + the color or seat that it names, if any.
const WILD: usize = 4;
const DRAW: usize = 800;
const COLOR: usize = 808;
const CATCH: usize = 816;
const PASS: usize = 824;
const FORFEIT: usize = 832;
const COLORS: [Color; 4] = [Color::Red, Color::Yellow, Color::Green, Color::Blue];
const FACES: [Face; 20] = {
    use Face::*;
    [Zero, One, Two, Three, Four, Five, Six, Seven, Eight, Nine,
     Skip, Reverse, DiscardAll, SkipAll, Draw2, Draw4, ReverseDraw4, Draw6, Draw10, Roulette]
};
// By face. The last four faces are wild, and the others have these copies in each color.
const COPIES: [usize; 20] = [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 2, 3, 2, 8, 4, 4, 8];
const DRAW_VALUE: [usize; 20] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 4, 4, 6, 10, 0];

fn code_of(card: Card) -> usize {
    20 * card.color.map_or(WILD, |color| color as usize) + card.face as usize
}

fn card_of(code: usize) -> Card {
    Card { color: COLORS.get(code / 20).copied(), face: FACES[code % 20] }
}

fn move_of(code: usize) -> Move {
    let others = [MoveKind::Draw, MoveKind::Color, MoveKind::Catch, MoveKind::Pass];
    let (named, is_seven) = ((code % 8).checked_sub(1), code / 8 % 20 == 7);
    Move {
        kind: if code < DRAW { MoveKind::Play } else { others[(code - DRAW) / 8] },
        card: (code < DRAW).then(|| card_of(code / 8)),
        color: named.filter(|_| !is_seven).map(|color| COLORS[color]),
        target: named.filter(|_| is_seven),
        silent: false,
    }
}

/// Cards or moves, in order.
#[derive(Clone)]
struct Row {
    size: usize,
    items: [u16; 168],
}

impl Row {
    const EMPTY: Row = Row { size: 0, items: [0; 168] };

    fn push(&mut self, item: usize) {
        self.items[self.size] = item as u16;
        self.size += 1;
    }

    fn pop(&mut self) -> usize {
        self.size -= 1;
        self.items[self.size] as usize
    }

    fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.items[..self.size].iter().map(|&item| item as usize)
    }

    fn shuffle(&mut self, rng: &mut Rng) {
        for last in 1..self.size {
            self.items.swap(last, rng.below(last + 1));
        }
    }

    fn cards(&self) -> Vec<Card> {
        self.iter().map(card_of).collect()
    }
}

/// Cards, in no order.
#[derive(Clone, Copy)]
struct Hand {
    size: usize,
    faces: [u32; 5], // by color, with a bit for each face that is held
    copies: [u8; 100],
}

impl Hand {
    const EMPTY: Hand = Hand { size: 0, faces: [0; 5], copies: [0; 100] };

    fn add(&mut self, card: usize) {
        self.size += 1;
        self.copies[card] += 1;
        self.faces[card / 20] |= 1 << (card % 20);
    }

    /// If it is there.
    fn remove(&mut self, card: usize) {
        if self.copies[card] > 0 {
            self.size -= 1;
            self.copies[card] -= 1;
            self.faces[card / 20] ^= u32::from(self.copies[card] == 0) << (card % 20);
        }
    }

    fn copy_to(&self, row: &mut Row) {
        for color in 0..5 {
            let mut left = self.faces[color];
            while left != 0 {
                let card = 20 * color + left.trailing_zeros() as usize;
                (0..self.copies[card]).for_each(|_| row.push(card));
                left &= left - 1;
            }
        }
    }

    fn cards(&self) -> Vec<Card> {
        let mut row = Row::EMPTY;
        self.copy_to(&mut row);
        row.cards()
    }
}

/// A round with all its cards in sight. `Knowledge::sample` makes one. Read its fields, but change
/// them only by making moves. A `clone` is independent, and has the same cards to come.
#[derive(Clone)]
pub struct Round {
    pub seats: usize,
    pub turn: usize, // the seat to move, or being asked to catch
    pub direction: isize,
    pub penalty: usize,
    pub moves_made: u64,
    pub winner: Option<usize>, // None until the round is over
    pub points: usize,         // what the winner scored

    hands: [Hand; 6],
    to_draw: Row,
    to_reshuffle: Row,
    legal: Row,
    top_card: usize,
    in_play: usize,
    active: usize,           // how many seats are not out
    absent: usize,           // how many forfeited in earlier rounds
    drawn: Option<usize>,    // the card that rule 6 makes the seat play
    roulette: bool,          // whether its victim has yet to name a color
    offender: Option<usize>, // who missed an UNO call
    due: usize,              // who moves once that is settled
    seed: u64,               // of its reshuffles
    stacking: bool,
    stack_must_match: bool,
    voluntary_draw: bool,
    rebounds: bool,
    mercy_limit: usize,
    move_limit: u64,
}

impl Round {
    pub fn top(&self) -> Card {
        card_of(self.top_card)
    }

    pub fn color(&self) -> Color {
        COLORS[self.in_play]
    }

    pub fn hand(&self, seat: usize) -> Vec<Card> {
        self.hands[seat].cards()
    }

    /// 0 for a seat that is out.
    pub fn hand_size(&self, seat: usize) -> usize {
        self.hands[seat].size
    }

    /// Its last card is drawn first.
    pub fn pile(&self) -> Vec<Card> {
        self.to_draw.cards()
    }

    /// The cards that are discarded or set aside.
    pub fn spent(&self) -> Vec<Card> {
        self.to_reshuffle.cards()
    }

    /// In the referee's order. There are none once the round is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.legal.iter().map(move_of).collect()
    }

    /// Takes a legal move, a silent form of one, or a forfeit. Any other panics.
    #[track_caller]
    pub fn apply(&mut self, mov: Move) {
        if mov.kind == MoveKind::Forfeit && self.winner.is_none() {
            return self.make(FORFEIT, false);
        }
        let code = self.legal.iter().find(|&code| move_of(code) == Move { silent: false, ..mov });
        self.make(code.expect("apply() takes one of the round's legal_moves()."), mov.silent);
    }

    /// Makes random moves to the end, or at most `depth` of them, and returns how many.
    pub fn playout(&mut self, rng: &mut Rng, depth: Option<usize>) -> usize {
        let mut made = 0;
        while Some(made) != depth && self.winner.is_none() {
            self.make(self.legal.items[rng.below(self.legal.size)] as usize, false);
            made += 1;
        }
        made
    }
}

// ---- The rest is the rules. ----

#[derive(PartialEq)]
enum Until {
    Counted,
    Match,
    Color,
}

impl Round {
    /// With no cards yet in the hands or the pile.
    fn seen_in(view: &View) -> Round {
        let drew = view.kind == DecisionKind::Drawn;
        Round {
            seats: view.hand_sizes.len(),
            turn: view.seat,
            direction: view.direction,
            penalty: view.penalty,
            moves_made: view.moves_made,
            winner: None,
            points: 0,
            hands: [Hand::EMPTY; 6],
            to_draw: Row::EMPTY,
            to_reshuffle: Row::EMPTY,
            legal: Row::EMPTY,
            top_card: code_of(view.top),
            in_play: view.color as usize,
            active: view.hand_sizes.len() - view.out.len(),
            absent: view.absent.len(),
            drawn: view.legal_moves[0].card.filter(|_| drew).map(code_of),
            roulette: view.roulette,
            offender: (view.kind == DecisionKind::Catch).then_some(view.offender),
            due: view.due,
            seed: 0,
            stacking: view.rules.stacking != "off",
            stack_must_match: view.rules.stacking == "matching",
            voluntary_draw: view.rules.voluntary_draw,
            rebounds: view.rules.reverse_draw4_two_players == "self",
            mercy_limit: view.rules.mercy_limit,
            move_limit: view.rules.move_limit,
        }
    }

    /// The next active seat. While a round lasts, only seats that are out have no cards.
    fn next(&self, mut seat: usize) -> usize {
        loop {
            let to = seat as isize + self.direction;
            seat = if to < 0 { self.seats - 1 } else if to as usize == self.seats { 0 } else { to as usize };
            if self.hands[seat].size > 0 {
                return seat;
            }
        }
    }

    /// Rule 4: a bit for each face of that color that matches.
    fn matching(&self, color: usize) -> u32 {
        if color == self.in_play || color == WILD { !0 } else { 1 << (self.top_card % 20) }
    }

    /// Rule 13: the same for stacking. The draw cards are the faces 14 to 18, by rising value.
    fn stackable(&self, color: usize) -> u32 {
        let top = FACES[self.top_card % 20];
        let least = if top == Face::ReverseDraw4 { Face::Draw4 } else { top };
        let enough = if self.stacking { (1 << 19) - (1 << least as u32) } else { 0 };
        if self.stack_must_match { enough & self.matching(color) } else { enough }
    }

    fn list_moves(&mut self) {
        self.legal.size = 0;
        if self.winner.is_some() {
            return;
        }
        if self.offender.is_some() {
            self.legal.push(CATCH);
            self.legal.push(PASS);
        } else if self.roulette {
            self.list_colors(COLOR);
        } else if let Some(card) = self.drawn {
            self.list_plays(card);
        } else {
            // Rules 5, 6 and 13.
            for color in 0..5 {
                let allowed = if self.penalty > 0 { self.stackable(color) } else { self.matching(color) };
                let mut faces = self.hands[self.turn].faces[color] & allowed;
                while faces != 0 {
                    self.list_plays(20 * color + faces.trailing_zeros() as usize);
                    faces &= faces - 1;
                }
            }
            if self.penalty > 0 || self.voluntary_draw || self.legal.size == 0 {
                self.legal.push(DRAW);
            }
        }
    }

    fn list_plays(&mut self, card: usize) {
        let is_last = self.hands[self.turn].size == 1; // rule 20: it names nothing
        if !is_last && card % 20 == 7 {
            for seat in 0..self.seats {
                if seat != self.turn && self.hands[seat].size > 0 {
                    self.legal.push(8 * card + 1 + seat);
                }
            }
        } else if !is_last && card / 20 == WILD && DRAW_VALUE[card % 20] > 0 {
            self.list_colors(8 * card);
        } else {
            self.legal.push(8 * card);
        }
    }

    fn list_colors(&mut self, mov: usize) {
        (0..4).for_each(|color| self.legal.push(mov + 1 + color));
    }

    fn make(&mut self, mov: usize, silent: bool) {
        let (seat, named) = (self.turn, (mov % 8).checked_sub(1));
        if mov < DRAW {
            self.play(seat, mov / 8, named);
            if silent && self.hands[seat].size == 1 {
                (self.offender, self.due) = (Some(seat), self.turn); // rules 16 and 17
                self.turn = self.next(seat);
            }
        } else if mov == DRAW && self.penalty > 0 {
            self.draw(seat, self.penalty, Until::Counted); // rule 13
            self.penalty = 0;
            self.turn = self.next(seat);
        } else if mov == DRAW {
            self.drawn = self.draw(seat, self.mercy_limit, Until::Match); // rule 6
            if self.drawn.is_none() {
                self.turn = self.next(seat);
            }
        } else if let Some(color) = named {
            (self.in_play, self.roulette) = (color, false); // rule 15
            self.draw(seat, self.mercy_limit, Until::Color);
            self.turn = self.next(seat);
        } else if let (CATCH, Some(offender)) = (mov, self.offender) {
            self.draw(offender, 2, Until::Counted); // rule 17
            self.resume();
        } else {
            // A pass, or a forfeit.
            if mov == FORFEIT {
                self.forfeit(seat);
            }
            self.turn = self.next(seat);
            if Some(self.turn) == self.offender {
                self.resume();
            }
        }
        self.moves_made += 1;
        if self.moves_made >= self.move_limit && self.winner.is_none() {
            self.win(self.holder_of_fewest());
        }
        self.list_moves();
    }

    fn play(&mut self, seat: usize, card: usize, named: Option<usize>) {
        let (face, hand) = (FACES[card % 20], &mut self.hands[seat]);
        hand.remove(card);
        self.to_reshuffle.push(self.top_card);
        self.top_card = card;
        self.in_play = if card / 20 != WILD { card / 20 } else { named.unwrap_or(self.in_play) };
        self.drawn = None;
        while face == Face::DiscardAll && hand.faces[self.in_play] != 0 {
            let other = 20 * self.in_play + hand.faces[self.in_play].trailing_zeros() as usize;
            hand.remove(other); // rule 11
            self.to_reshuffle.push(other);
        }
        if hand.size == 0 {
            return self.win(seat); // rule 20
        }
        self.penalty += DRAW_VALUE[card % 20]; // rule 12
        self.roulette = face == Face::Roulette;
        match (face, named) {
            (Face::Seven, Some(other)) => self.hands.swap(seat, other), // rule 10
            (Face::Zero, _) => {
                let mut taker = self.next(seat);
                while taker != seat {
                    self.hands.swap(seat, taker);
                    taker = self.next(taker);
                }
            }
            (Face::Reverse | Face::ReverseDraw4, _) => self.direction = -self.direction,
            _ => {}
        }
        let turns_back = face == Face::Reverse || (face == Face::ReverseDraw4 && self.rebounds);
        if face == Face::SkipAll || (turns_back && self.active == 2) {
            return; // rules 8, 9 and 14
        }
        self.turn = self.next(if face == Face::Skip { self.next(seat) } else { seat });
    }

    /// Draws at most so many cards. Returns the one that ended it, or None if the seat went out.
    fn draw(&mut self, seat: usize, mut most: usize, until: Until) -> Option<usize> {
        loop {
            if self.to_draw.size == 0 {
                self.reshuffle();
            }
            let card = self.to_draw.pop();
            self.hands[seat].add(card);
            if self.hands[seat].size >= self.mercy_limit {
                self.put_out(seat);
                return None;
            }
            most -= 1;
            if most == 0
                || (until == Until::Color && card / 20 == self.in_play)
                || (until == Until::Match && self.matching(card / 20) >> (card % 20) & 1 == 1)
            {
                return Some(card);
            }
        }
    }

    /// Rule 7.
    fn reshuffle(&mut self) {
        std::mem::swap(&mut self.to_draw, &mut self.to_reshuffle);
        self.to_draw.shuffle(&mut Rng::new(self.seed));
        self.seed += 1;
    }

    /// Rule 17.
    fn resume(&mut self) {
        (self.turn, self.offender) = (self.due, None);
    }

    /// Rule 21.
    fn forfeit(&mut self, seat: usize) {
        if self.offender.is_none() || seat == self.due {
            (self.penalty, self.roulette, self.drawn) = (0, false, None);
            self.due = self.next(seat);
        }
        self.put_out(seat);
    }

    /// Rules 18 and 19.
    fn put_out(&mut self, seat: usize) {
        self.hands[seat].copy_to(&mut self.to_reshuffle);
        self.hands[seat] = Hand::EMPTY;
        self.active -= 1;
        if self.active == 1 {
            self.win(self.next(seat));
        }
    }

    /// Rule 22.
    fn holder_of_fewest(&self) -> usize {
        let (mut best, mut seat) = (self.turn, self.next(self.turn));
        while seat != self.turn {
            if self.hands[seat].size < self.hands[best].size {
                best = seat;
            }
            seat = self.next(seat);
        }
        best
    }

    /// Rule 23.
    fn win(&mut self, seat: usize) {
        self.winner = Some(seat);
        self.points = 250 * (self.seats - self.active - self.absent);
        for other in 0..self.seats {
            if other != seat && self.hands[other].size > 0 {
                self.points += self.hand(other).into_iter().map(Card::points).sum::<usize>();
            }
        }
    }
}

/// Which cards a seat can place, having seen them go there. It infers nothing from moves.
#[derive(Clone)]
pub struct Knowledge {
    table: Round, // its hands have the known cards, and its pile the unseen ones
    sizes: Vec<usize>,
    pile_size: usize,
}

impl Knowledge {
    pub fn new(view: &View) -> Knowledge {
        let mut table = Round::seen_in(view);
        follow(&mut table, view.history);
        view.discards.iter().for_each(|&card| table.to_reshuffle.push(code_of(card)));
        let mut placed = table.to_reshuffle.clone();
        placed.push(table.top_card);
        table.hands.iter().for_each(|hand| hand.copy_to(&mut placed));
        let mut deck = Hand::EMPTY;
        for card in (0..100).filter(|card| (card / 20 == WILD) == (card % 20 >= 16)) {
            (0..COPIES[card % 20]).for_each(|_| deck.add(card));
        }
        placed.iter().for_each(|card| deck.remove(card));
        deck.copy_to(&mut table.to_draw);
        Knowledge { table, sizes: view.hand_sizes.clone(), pile_size: view.pile_size }
    }

    /// The cards that are surely in that seat's hand.
    pub fn known(&self, seat: usize) -> Vec<Card> {
        self.table.hand(seat)
    }

    /// The cards that may be in another hand, in the pile, or set aside.
    pub fn unseen(&self) -> Vec<Card> {
        self.table.pile()
    }

    /// A round that shows your seat this view, with the unseen cards dealt at random.
    pub fn sample(&self, rng: &mut Rng) -> Round {
        let mut world = self.table.clone();
        world.to_draw.shuffle(rng);
        world.seed = rng.below(i32::MAX as usize) as u64;
        for (hand, &size) in world.hands.iter_mut().zip(&self.sizes) {
            while hand.size < size {
                hand.add(world.to_draw.pop());
            }
        }
        while world.to_draw.size > self.pile_size {
            world.to_reshuffle.push(world.to_draw.pop());
        }
        world.list_moves();
        world
    }
}

fn follow(table: &mut Round, history: &[Event]) {
    let mut before = table.hands; // as the last move left them, since hands are passed all at once
    for event in history {
        let hand = &mut table.hands[if event.kind == EventKind::Handed { event.to } else { event.seat }];
        let cards = event.cards.iter().map(|&card| code_of(card));
        match event.kind {
            EventKind::Moved => {
                if let Some(card) = event.mov.and_then(|mov| mov.card) {
                    hand.remove(code_of(card));
                }
                before = table.hands;
            }
            EventKind::Handed => {
                *hand = if event.cards.is_empty() { before[event.seat] } else { Hand::EMPTY };
                cards.for_each(|card| hand.add(card));
            }
            EventKind::Dealt | EventKind::Drew | EventKind::Revealed => cards.for_each(|card| hand.add(card)),
            EventKind::Discarded => cards.for_each(|card| hand.remove(card)),
            EventKind::WentOut => {
                hand.copy_to(&mut table.to_reshuffle);
                *hand = Hand::EMPTY;
            }
            EventKind::Reshuffled => table.to_reshuffle.size = 0,
            EventKind::TurnedUp => {}
        }
    }
}
