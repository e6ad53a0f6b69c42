// For a bot that looks ahead: the cards that it can place, and rounds to try moves in. You need not
// change this file. The numbered rules are those of the manual's page "Rules".
//
//   const knowledge = new Knowledge(view);    // once for a decision
//   const world = knowledge.sample(this.rng); // one way that the hidden cards may lie
//   const future = world.clone();
//   future.apply(view.legalMoves[0]);
//   future.playout(this.rng);                 // future.winner now has a seat
"use strict";

const { Rng, parseMove } = require("./nomercy.cjs");

/** @typedef {import("./nomercy.cjs").Card} Card */
/** @typedef {import("./nomercy.cjs").Move} Move */
/** @typedef {import("./nomercy.cjs").View} View */

// For speed, cards and moves are numbers inside a round. A card is 20 * color + face. A move is
// 8 * card, plus 1 + the color or seat that it names, if any.
const WILD = 4, NONE = -1;
const DRAW = 800, COLOR = 808, CATCH = 816, PASS = 824, FORFEIT = 832;
const SKIP = 10, REVERSE = 11, DISCARD_ALL = 12, SKIP_ALL = 13, DRAW4 = 15, REVERSE_DRAW4 = 16, ROULETTE = 19;
const COLORS = ["red", "yellow", "green", "blue", "wild"];
const FACES = [..."0123456789", "skip", "reverse", "discard-all", "skip-all", "draw2", "draw4",
  "reverse-draw4", "draw6", "draw10", "roulette"];
// By face. The last four faces are wild, and the others have these copies in each color.
const COPIES = [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 2, 3, 2, 8, 4, 4, 8];
const DRAW_VALUE = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 4, 4, 6, 10, 0];

const colorOf = (card) => (card / 20) | 0;
const lowestBit = (bits) => 31 - Math.clz32(bits & -bits);
const codeOf = (card) => 20 * COLORS.indexOf(card.color ?? "wild") + FACES.indexOf(card.face);
/** @returns {Card} */
const cardOf = (code) => MOVES[8 * code].card;

/** @type {Move[]} */
const MOVES = Array.from({ length: FORFEIT }, (_, move) => {
  const [card, named] = [move >> 3, (move % 8) - 1];
  const others = ["draw", "color", "catch", "pass"];
  const text = move < DRAW ? `play:${COLORS[colorOf(card)]}-${FACES[card % 20]}` : others[card - DRAW / 8];
  return parseMove(named === NONE ? text : `${text}:${card % 20 === 7 ? named : COLORS[named % 4]}`);
});

function shuffle(cards, rng) {
  for (let last = 1; last < cards.length; last++) swap(cards, last, rng.below(last + 1));
}

function swap(items, one, other) {
  const item = items[one];
  items[one] = items[other];
  items[other] = item;
}

/** Cards, in no order. */
class Hand {
  /** @param {Hand} [other] to copy */
  constructor(other) {
    this.size = other ? other.size : 0;
    /** By color, with a bit for each face that is held. */
    this.faces = other ? other.faces.slice() : [0, 0, 0, 0, 0];
    this.copies = other ? other.copies.slice() : NO_COPIES.slice();
  }

  add(card) {
    this.size++;
    this.copies[card]++;
    this.faces[colorOf(card)] |= 1 << card % 20;
  }

  /** If it is there. */
  remove(card) {
    if (!this.copies[card]) return;
    this.size--;
    if (!--this.copies[card]) this.faces[colorOf(card)] ^= 1 << card % 20;
  }

  copyTo(row) {
    for (let color = 0; color <= WILD; color++) {
      for (let left = this.faces[color]; left; left &= left - 1) {
        const card = 20 * color + lowestBit(left);
        for (let copy = 0; copy < this.copies[card]; copy++) row.push(card);
      }
    }
    return row;
  }
}
const NO_COPIES = Array.from({ length: 100 }, () => 0);

/**
 * A round with all its cards in sight. Knowledge.sample makes one. Read its fields, but change them
 * only by making moves. Names that begin with _ are for this file alone.
 */
class Round {
  /** A copy of the other round's fields. */
  constructor(other) {
    /** @type {number} */
    this.seats = other.seats;
    /** @type {number} the seat to move, or being asked to catch */
    this.turn = other.turn;
    /** @type {number} */
    this.direction = other.direction;
    /** @type {number} */
    this.penalty = other.penalty;
    /** @type {number} */
    this.movesMade = other.movesMade;
    /** @type {number | null} null until the round is over */
    this.winner = other.winner;
    /** @type {number} what the winner scored */
    this.points = other.points;

    this._hands = other._hands.map((hand) => new Hand(hand));
    this._toDraw = other._toDraw.slice();
    this._toReshuffle = other._toReshuffle.slice();
    this._legal = other._legal.slice();
    this._legalCount = other._legalCount; // of those, since shortening an array is slow
    this._topCard = other._topCard;
    this._inPlay = other._inPlay;
    this._active = other._active; // how many seats are not out
    this._absent = other._absent; // how many forfeited in earlier rounds
    this._drawn = other._drawn; // the card that rule 6 makes the seat play
    this._roulette = other._roulette; // whether its victim has yet to name a color
    this._offender = other._offender; // who missed an UNO call
    this._due = other._due; // who moves once that is settled
    this._seed = other._seed; // of its reshuffles
    this._rules = other._rules;
  }

  top() { return cardOf(this._topCard); }
  color() { return COLORS[this._inPlay]; }
  /** @returns {Card[]} */
  hand(seat) { return this._hands[seat].copyTo([]).map(cardOf); }
  /** @returns {number} 0 for a seat that is out */
  handSize(seat) { return this._hands[seat].size; }
  /** @returns {Card[]} of which the last is drawn first */
  pile() { return this._toDraw.map(cardOf); }
  /** @returns {Card[]} those that are discarded or set aside */
  spent() { return this._toReshuffle.map(cardOf); }

  /** An independent copy, with the same cards to come. */
  clone() {
    return new Round(this);
  }

  /** @returns {Move[]} in the referee's order. There are none once the round is over */
  legalMoves() {
    return this._legal.slice(0, this._legalCount).map((code) => MOVES[code]);
  }

  /**
   * Takes a legal move, a silent form of one, or a forfeit. Any other throws, and changes nothing.
   * @param {Move} move
   */
  apply(move) {
    if (move?.kind === "forfeit" && this.winner === null) return this._make(FORFEIT, false);
    for (let place = 0; place < this._legalCount; place++) {
      if (MOVES[this._legal[place]].text === move?.text) return this._make(this._legal[place], move.silent);
    }
    throw new Error("apply() takes one of the round's legalMoves().");
  }

  /**
   * Makes random moves to the end, or at most `depth` of them, and returns how many.
   * @param {Rng} rng
   */
  playout(rng, depth = Infinity) {
    let made = 0;
    for (; made < depth && this.winner === null; made++) this._make(this._legal[rng.below(this._legalCount)], false);
    return made;
  }

  // ---- The rest is the rules. ----

  /** With no cards yet in the hands or the pile. @param {View} view */
  static _seenIn(view) {
    const { stacking, voluntaryDraw, reverseDraw4TwoPlayers, mercyLimit, moveLimit } = view.rules;
    return new Round({
      seats: view.handSizes.length,
      turn: view.seat,
      direction: view.direction,
      penalty: view.penalty,
      movesMade: view.movesMade,
      winner: null,
      points: 0,
      _hands: view.handSizes.map(() => new Hand()),
      _toDraw: [],
      _toReshuffle: [],
      _legal: [],
      _legalCount: 0,
      _topCard: codeOf(view.top),
      _inPlay: COLORS.indexOf(view.color),
      _active: view.handSizes.length - view.out.length,
      _absent: view.absent.length,
      _drawn: view.kind === "drawn" ? codeOf(view.legalMoves[0].card) : NONE,
      _roulette: view.roulette,
      _offender: view.kind === "catch" ? view.offender : NONE,
      _due: view.due,
      _seed: 0,
      _rules: {
        stacking: stacking !== "off",
        stackMustMatch: stacking === "matching",
        voluntaryDraw,
        rebounds: reverseDraw4TwoPlayers === "self",
        mercyLimit,
        moveLimit,
      },
    });
  }

  /** The next active seat. While a round lasts, only seats that are out have no cards. */
  _next(seat) {
    do {
      seat += this.direction;
      seat = seat < 0 ? this.seats - 1 : seat === this.seats ? 0 : seat;
    } while (!this._hands[seat].size);
    return seat;
  }

  /** Rule 4: a bit for each face of that color that matches. */
  _matching(color) {
    return color === this._inPlay || color === WILD ? ~0 : 1 << this._topCard % 20;
  }

  /** Rule 13: the same for stacking. The draw cards are the faces 14 to 18, by rising value. */
  _stackable(color) {
    const least = this._topCard % 20 === REVERSE_DRAW4 ? DRAW4 : this._topCard % 20;
    const enough = this._rules.stacking ? (1 << 19) - (1 << least) : 0;
    return this._rules.stackMustMatch ? enough & this._matching(color) : enough;
  }

  _listMoves() {
    this._legalCount = 0;
    if (this.winner !== null) return;
    if (this._offender !== NONE) {
      this._list(CATCH);
      this._list(PASS);
    } else if (this._roulette) {
      this._listColors(COLOR);
    } else if (this._drawn !== NONE) {
      this._listPlays(this._drawn);
    } else { // rules 5, 6 and 13
      const held = this._hands[this.turn].faces;
      for (let color = 0; color <= WILD; color++) {
        let faces = held[color] & (this.penalty ? this._stackable(color) : this._matching(color));
        for (; faces; faces &= faces - 1) this._listPlays(20 * color + lowestBit(faces));
      }
      if (this.penalty || this._rules.voluntaryDraw || !this._legalCount) this._list(DRAW);
    }
  }

  _listPlays(card) {
    const isLast = this._hands[this.turn].size === 1; // rule 20: it names nothing
    if (!isLast && card % 20 === 7) {
      for (let seat = 0; seat < this.seats; seat++) {
        if (seat !== this.turn && this._hands[seat].size) this._list(8 * card + 1 + seat);
      }
    } else if (!isLast && colorOf(card) === WILD && DRAW_VALUE[card % 20]) {
      this._listColors(8 * card);
    } else {
      this._list(8 * card);
    }
  }

  _listColors(move) {
    for (let color = 0; color < 4; color++) this._list(move + 1 + color);
  }

  _list(move) {
    this._legal[this._legalCount++] = move;
  }

  _make(move, silent) {
    const seat = this.turn, named = (move % 8) - 1;
    if (move < DRAW) {
      this._play(seat, move >> 3, named);
      if (silent && this._hands[seat].size === 1) { // rules 16 and 17
        this._offender = seat;
        this._due = this.turn;
        this.turn = this._next(seat);
      }
    } else if (move === DRAW && this.penalty) { // rule 13
      this._draw(seat, this.penalty, "counted");
      this.penalty = 0;
      this.turn = this._next(seat);
    } else if (move === DRAW) { // rule 6
      this._drawn = this._draw(seat, this._rules.mercyLimit, "match");
      if (this._drawn === NONE) this.turn = this._next(seat);
    } else if (move < CATCH) { // rule 15
      this._inPlay = named;
      this._roulette = false;
      this._draw(seat, this._rules.mercyLimit, "color");
      this.turn = this._next(seat);
    } else if (move === CATCH) { // rule 17
      this._draw(this._offender, 2, "counted");
      this._resume();
    } else { // a pass, or a forfeit
      if (move === FORFEIT) this._forfeit(seat);
      this.turn = this._next(seat);
      if (this.turn === this._offender) this._resume();
    }
    if (++this.movesMade >= this._rules.moveLimit && this.winner === null) this._win(this._holderOfFewest());
    this._listMoves();
  }

  _play(seat, card, named) {
    const face = card % 20, hand = this._hands[seat];
    hand.remove(card);
    this._toReshuffle.push(this._topCard);
    this._topCard = card;
    this._inPlay = colorOf(card) !== WILD ? colorOf(card) : named !== NONE ? named : this._inPlay;
    this._drawn = NONE;
    while (face === DISCARD_ALL && hand.faces[this._inPlay]) { // rule 11
      const other = 20 * this._inPlay + lowestBit(hand.faces[this._inPlay]);
      hand.remove(other);
      this._toReshuffle.push(other);
    }
    if (!hand.size) return this._win(seat); // rule 20
    this.penalty += DRAW_VALUE[face]; // rule 12
    this._roulette = face === ROULETTE;
    if (face === 7) swap(this._hands, seat, named); // rule 10
    if (face === 0) {
      for (let taker = this._next(seat); taker !== seat; taker = this._next(taker)) swap(this._hands, seat, taker);
    }
    if (face === REVERSE || face === REVERSE_DRAW4) this.direction = -this.direction;
    const turnsBack = face === REVERSE || (face === REVERSE_DRAW4 && this._rules.rebounds);
    if (face === SKIP_ALL || (turnsBack && this._active === 2)) return; // rules 8, 9 and 14
    this.turn = this._next(face === SKIP ? this._next(seat) : seat);
  }

  /** Draws at most so many cards. Returns the one that ended it, or NONE if the seat went out. */
  _draw(seat, most, until) {
    for (;;) {
      if (!this._toDraw.length) this._reshuffle();
      const card = this._toDraw.pop();
      this._hands[seat].add(card);
      if (this._hands[seat].size >= this._rules.mercyLimit) break;
      if (!--most || (until === "color" && colorOf(card) === this._inPlay)) return card;
      if (until === "match" && (this._matching(colorOf(card)) >> card % 20) & 1) return card;
    }
    this._putOut(seat);
    return NONE;
  }

  _reshuffle() { // rule 7
    this._toDraw = this._toReshuffle;
    this._toReshuffle = [];
    shuffle(this._toDraw, new Rng(this._seed++));
  }

  _resume() { // rule 17
    this.turn = this._due;
    this._offender = NONE;
  }

  _forfeit(seat) { // rule 21
    if (this._offender === NONE || seat === this._due) {
      this.penalty = 0;
      this._roulette = false;
      this._drawn = NONE;
      this._due = this._next(seat);
    }
    this._putOut(seat);
  }

  _putOut(seat) { // rules 18 and 19
    this._hands[seat].copyTo(this._toReshuffle);
    this._hands[seat] = new Hand();
    if (--this._active === 1) this._win(this._next(seat));
  }

  _holderOfFewest() { // rule 22
    let best = this.turn;
    for (let seat = this._next(best); seat !== this.turn; seat = this._next(seat)) {
      if (this._hands[seat].size < this._hands[best].size) best = seat;
    }
    return best;
  }

  _win(seat) { // rule 23
    this.winner = seat;
    this.points = 250 * (this.seats - this._active - this._absent);
    for (let other = 0; other < this.seats; other++) {
      if (other !== seat && this._hands[other].size) for (const card of this.hand(other)) this.points += card.points;
    }
  }
}

/** Which cards a seat can place, having seen them go there. It infers nothing from moves. */
class Knowledge {
  #table; // its hands have the known cards, and its pile the unseen ones
  #sizes;
  #pileSize;

  /** @param {View} view */
  constructor(view) {
    const table = (this.#table = Round._seenIn(view));
    this.#sizes = [...view.handSizes];
    this.#pileSize = view.pileSize;
    this.#follow(view.history);
    for (const card of view.discards) table._toReshuffle.push(codeOf(card));
    const placed = [...table._toReshuffle, table._topCard];
    for (const hand of table._hands) hand.copyTo(placed);
    const deck = new Hand();
    for (let card = 0; card < 100; card++) {
      if ((colorOf(card) === WILD) === card % 20 >= 16) {
        for (let copy = 0; copy < COPIES[card % 20]; copy++) deck.add(card);
      }
    }
    for (const card of placed) deck.remove(card);
    deck.copyTo(table._toDraw);
  }

  /** The cards that are surely in that seat's hand. */
  known(seat) {
    return this.#table.hand(seat);
  }

  /** The cards that may be in another hand, in the pile, or set aside. */
  unseen() {
    return this.#table.pile();
  }

  /**
   * A round that shows your seat this view, with the unseen cards dealt at random.
   * @param {Rng} rng
   */
  sample(rng) {
    const world = this.#table.clone();
    shuffle(world._toDraw, rng);
    world._seed = rng.below(2 ** 31 - 1);
    for (let seat = 0; seat < world.seats; seat++) {
      while (world._hands[seat].size < this.#sizes[seat]) world._hands[seat].add(world._toDraw.pop());
    }
    while (world._toDraw.length > this.#pileSize) world._toReshuffle.push(world._toDraw.pop());
    world._listMoves();
    return world;
  }

  #follow(history) {
    const hands = this.#table._hands;
    let before = [...hands]; // as the last move left them, since hands are passed all at once
    for (const { kind, seat, move, to, cards } of history) {
      if (kind === "moved") {
        if (move.card) hands[seat].remove(codeOf(move.card));
        before = [...hands];
      } else if (kind === "handed") {
        hands[to] = cards.length ? new Hand() : before[seat];
        for (const card of cards) hands[to].add(codeOf(card));
      } else if (kind === "dealt" || kind === "drew" || kind === "revealed") {
        for (const card of cards) hands[seat].add(codeOf(card));
      } else if (kind === "discarded") {
        for (const card of cards) hands[seat].remove(codeOf(card));
      } else if (kind === "went_out") {
        hands[seat].copyTo(this.#table._toReshuffle);
        hands[seat] = new Hand();
      } else if (kind === "reshuffled") {
        this.#table._toReshuffle = [];
      }
    }
  }
}

module.exports = { Knowledge, Round };
