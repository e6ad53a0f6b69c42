// For a bot that looks ahead: the cards that it can place, and rounds to try moves in. You need not
// change this file. The numbered rules are those of the manual's page "Rules".
//
//   Knowledge knowledge(view);            // once for a decision
//   Round world = knowledge.sample(rng);  // one way that the hidden cards may lie
//   Round future = world.clone();
//   future.apply(view.legal_moves[0]);
//   future.playout(rng);                  // future.winner now has a seat
#pragma once

#include <array>
#include <bit>
#include <climits>

#include "nomercy.hpp"

namespace nomercy {

// For speed, cards and moves are numbers inside a round. A card is 20 * color + face. A move is
// 8 * card, plus 1 + the color or seat that it names, if any.
namespace codes {

constexpr int WILD = 4, NONE = -1;
constexpr int DRAW = 800, COLOR = 808, CATCH = 816, PASS = 824, FORFEIT = 832;
// By face. The last four faces are wild, and the others have these copies in each color.
constexpr int COPIES[] = {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 2, 3, 2, 8, 4, 4, 8};
constexpr int DRAW_VALUE[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 4, 4, 6, 10, 0};

inline int code_of(const Card& card) {
  return 20 * (card.color ? int(*card.color) : WILD) + int(card.face);
}

inline const Move& move_of(int code) {
  static const std::vector<Move> moves = [] {
    const char* colors[] = {"red", "yellow", "green", "blue", "wild"};
    const char* faces[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "skip", "reverse",
                           "discard-all", "skip-all", "draw2", "draw4", "reverse-draw4", "draw6",
                           "draw10", "roulette"};
    const char* others[] = {"draw", "color", "catch", "pass", "forfeit"};
    std::vector<Move> all;
    for (int move = 0; move <= FORFEIT; move++) {
      int card = move / 8, named = move % 8 - 1;
      std::string text = move < DRAW ? "play:" : others[card - DRAW / 8];
      if (move < DRAW) text = text + colors[card / 20] + '-' + faces[card % 20];
      if (named >= 0 && card % 20 == 7) text = text + ':' + char('0' + named);
      else if (named >= 0) text = text + ':' + colors[named % 4];
      all.push_back(protocol::move(text));
    }
    return all;
  }();
  return moves[code];
}

// Cards or moves, in order.
struct Row {
  int size = 0;
  short items[168] = {};

  void push(int item) { items[size++] = short(item); }
  int pop() { return items[--size]; }
  const short* begin() const { return items; }
  const short* end() const { return items + size; }
  void shuffle(Rng& rng) {
    for (int last = 1; last < size; last++) std::swap(items[last], items[rng.below(last + 1)]);
  }
  std::vector<Card> cards() const {
    std::vector<Card> cards;
    for (int card : *this) cards.push_back(*move_of(8 * card).card);
    return cards;
  }
};

// Cards, in no order.
struct Hand {
  int size = 0;
  unsigned faces[5] = {};  // by color, with a bit for each face that is held
  unsigned char copies[100] = {};

  void add(int card) {
    size++;
    copies[card]++;
    faces[card / 20] |= 1u << card % 20;
  }
  void remove(int card) {  // if it is there
    if (!copies[card]) return;
    size--;
    if (!--copies[card]) faces[card / 20] ^= 1u << card % 20;
  }
  void copy_to(Row& row) const {
    for (int color = 0; color <= WILD; color++)
      for (unsigned left = faces[color]; left; left &= left - 1) {
        int card = 20 * color + std::countr_zero(left);
        for (int copy = 0; copy < copies[card]; copy++) row.push(card);
      }
  }
  std::vector<Card> cards() const {
    Row row;
    copy_to(row);
    return row.cards();
  }
};

}  // namespace codes

// A round with all its cards in sight. Knowledge::sample makes one. Read its fields, but change
// them only by making moves.
class Round {
 public:
  int seats;
  int turn;  // the seat to move, or being asked to catch
  int direction;
  int penalty;
  long long moves_made;
  std::optional<int> winner;  // none until the round is over
  int points = 0;             // what the winner scored

  Card top() const { return *codes::move_of(8 * top_card).card; }
  Color color() const { return Color(in_play); }
  std::vector<Card> hand(int seat) const { return hands.at(seat).cards(); }
  int hand_size(int seat) const { return hands.at(seat).size; }     // 0 for a seat that is out
  std::vector<Card> pile() const { return to_draw.cards(); }        // its last card is drawn first
  std::vector<Card> spent() const { return to_reshuffle.cards(); }  // discarded or set aside

  // An independent copy, with the same cards to come.
  Round clone() const { return *this; }

  // In the referee's order. There are none once the round is over.
  std::vector<Move> legal_moves() const {
    std::vector<Move> moves;
    for (int code : legal) moves.push_back(codes::move_of(code));
    return moves;
  }

  // Takes a legal move, a silent form of one, or a forfeit. Any other throws, and changes nothing.
  void apply(const Move& move) {
    if (move.kind == MoveKind::Forfeit && !winner) return make(codes::FORFEIT, false);
    for (int code : legal)
      if (codes::move_of(code) == move) return make(code, move.silent);
    throw std::invalid_argument("apply() takes one of the round's legal_moves().");
  }

  // Makes random moves to the end, or at most `depth` of them, and returns how many.
  int playout(Rng& rng, int depth = INT_MAX) {
    int made = 0;
    for (; made < depth && !winner; made++) make(legal.items[rng.below(legal.size)], false);
    return made;
  }

  // ---- The rest is the rules. ----

 private:
  friend class Knowledge;
  enum class Until { Counted, Match, Color };

  std::array<codes::Hand, 6> hands;
  codes::Row to_draw, to_reshuffle, legal;
  int top_card, in_play;
  int active, absent;  // how many seats are not out, and how many forfeited in earlier rounds
  int drawn;           // the card that rule 6 makes the seat play
  bool roulette;       // whether its victim has yet to name a color
  int offender, due;   // who missed an UNO call, and who moves once that is settled
  uint32_t seed = 0;   // of its reshuffles
  bool stacking, stack_must_match, voluntary_draw, rebounds;
  int mercy_limit;
  long long move_limit;

  // With no cards yet in the hands or the pile.
  explicit Round(const View& view)
      : seats(int(view.hand_sizes.size())), turn(view.seat), direction(view.direction),
        penalty(view.penalty), moves_made(view.moves_made) {
    top_card = codes::code_of(view.top);
    in_play = int(view.color);
    active = seats - int(view.out.size());
    absent = int(view.absent.size());
    drawn = view.kind == DecisionKind::Drawn ? codes::code_of(*view.legal_moves[0].card) : codes::NONE;
    roulette = view.roulette;
    offender = view.kind == DecisionKind::Catch ? view.offender : codes::NONE;
    due = view.due;
    stacking = view.rules.stacking != "off";
    stack_must_match = view.rules.stacking == "matching";
    voluntary_draw = view.rules.voluntary_draw;
    rebounds = view.rules.reverse_draw4_two_players == "self";
    mercy_limit = view.rules.mercy_limit;
    move_limit = view.rules.move_limit;
  }

  // The next active seat. While a round lasts, only seats that are out have no cards.
  int next(int seat) const {
    do {
      seat += direction;
      seat = seat < 0 ? seats - 1 : seat == seats ? 0 : seat;
    } while (!hands[seat].size);
    return seat;
  }

  // Rule 4: a bit for each face of that color that matches.
  unsigned matching(int color) const {
    return color == in_play || color == codes::WILD ? ~0u : 1u << top_card % 20;
  }

  // Rule 13: the same for stacking. The draw cards are the faces 14 to 18, by rising value.
  unsigned stackable(int color) const {
    int least = Face(top_card % 20) == Face::ReverseDraw4 ? int(Face::Draw4) : top_card % 20;
    unsigned enough = stacking ? (1u << 19) - (1u << least) : 0;
    return stack_must_match ? enough & matching(color) : enough;
  }

  void list_moves() {
    legal.size = 0;
    if (winner) return;
    if (offender != codes::NONE) {
      legal.push(codes::CATCH);
      legal.push(codes::PASS);
    } else if (roulette) {
      list_colors(codes::COLOR);
    } else if (drawn != codes::NONE) {
      list_plays(drawn);
    } else {  // rules 5, 6 and 13
      for (int color = 0; color <= codes::WILD; color++) {
        unsigned faces = hands[turn].faces[color] & (penalty ? stackable(color) : matching(color));
        for (; faces; faces &= faces - 1) list_plays(20 * color + std::countr_zero(faces));
      }
      if (penalty || voluntary_draw || !legal.size) legal.push(codes::DRAW);
    }
  }

  void list_plays(int card) {
    bool is_last = hands[turn].size == 1;  // rule 20: it names nothing
    if (!is_last && card % 20 == 7) {
      for (int seat = 0; seat < seats; seat++)
        if (seat != turn && hands[seat].size) legal.push(8 * card + 1 + seat);
    } else if (!is_last && card / 20 == codes::WILD && codes::DRAW_VALUE[card % 20]) {
      list_colors(8 * card);
    } else {
      legal.push(8 * card);
    }
  }

  void list_colors(int move) {
    for (int color = 0; color < 4; color++) legal.push(move + 1 + color);
  }

  void make(int move, bool silent) {
    int seat = turn, named = move % 8 - 1;
    if (move < codes::DRAW) {
      play(seat, move / 8, named);
      if (silent && hands[seat].size == 1) {  // rules 16 and 17
        offender = seat;
        due = turn;
        turn = next(seat);
      }
    } else if (move == codes::DRAW && penalty) {  // rule 13
      draw(seat, penalty, Until::Counted);
      penalty = 0;
      turn = next(seat);
    } else if (move == codes::DRAW) {  // rule 6
      drawn = draw(seat, mercy_limit, Until::Match);
      if (drawn == codes::NONE) turn = next(seat);
    } else if (move < codes::CATCH) {  // rule 15
      in_play = named;
      roulette = false;
      draw(seat, mercy_limit, Until::Color);
      turn = next(seat);
    } else if (move == codes::CATCH) {  // rule 17
      draw(offender, 2, Until::Counted);
      resume();
    } else {  // a pass, or a forfeit
      if (move == codes::FORFEIT) forfeit(seat);
      turn = next(seat);
      if (turn == offender) resume();
    }
    if (++moves_made >= move_limit && !winner) win(holder_of_fewest());
    list_moves();
  }

  void play(int seat, int card, int named) {
    Face face = Face(card % 20);
    codes::Hand& hand = hands[seat];
    hand.remove(card);
    to_reshuffle.push(top_card);
    top_card = card;
    in_play = card / 20 != codes::WILD ? card / 20 : named != codes::NONE ? named : in_play;
    drawn = codes::NONE;
    while (face == Face::DiscardAll && hand.faces[in_play]) {  // rule 11
      int other = 20 * in_play + std::countr_zero(hand.faces[in_play]);
      hand.remove(other);
      to_reshuffle.push(other);
    }
    if (!hand.size) return win(seat);         // rule 20
    penalty += codes::DRAW_VALUE[card % 20];  // rule 12
    roulette = face == Face::Roulette;
    if (face == Face::Seven) std::swap(hand, hands[named]);  // rule 10
    if (face == Face::Zero)
      for (int taker = next(seat); taker != seat; taker = next(taker)) std::swap(hand, hands[taker]);
    if (face == Face::Reverse || face == Face::ReverseDraw4) direction = -direction;
    bool turns_back = face == Face::Reverse || (face == Face::ReverseDraw4 && rebounds);
    if (face == Face::SkipAll || (turns_back && active == 2)) return;  // rules 8, 9 and 14
    turn = next(face == Face::Skip ? next(seat) : seat);
  }

  // Draws at most so many cards. Returns the one that ended it, or NONE if the seat went out.
  int draw(int seat, int most, Until until) {
    for (;;) {
      if (!to_draw.size) reshuffle();
      int card = to_draw.pop();
      hands[seat].add(card);
      if (hands[seat].size >= mercy_limit) break;
      if (!--most || (until == Until::Color && card / 20 == in_play)) return card;
      if (until == Until::Match && matching(card / 20) >> card % 20 & 1) return card;
    }
    put_out(seat);
    return codes::NONE;
  }

  void reshuffle() {  // rule 7
    std::swap(to_draw, to_reshuffle);
    Rng rng(seed++);
    to_draw.shuffle(rng);
  }

  void resume() {  // rule 17
    turn = due;
    offender = codes::NONE;
  }

  void forfeit(int seat) {  // rule 21
    if (offender == codes::NONE || seat == due) {
      penalty = 0;
      roulette = false;
      drawn = codes::NONE;
      due = next(seat);
    }
    put_out(seat);
  }

  void put_out(int seat) {  // rules 18 and 19
    hands[seat].copy_to(to_reshuffle);
    hands[seat] = codes::Hand();
    if (--active == 1) win(next(seat));
  }

  int holder_of_fewest() const {  // rule 22
    int best = turn;
    for (int seat = next(turn); seat != turn; seat = next(seat))
      if (hands[seat].size < hands[best].size) best = seat;
    return best;
  }

  void win(int seat) {  // rule 23
    winner = seat;
    points = 250 * (seats - active - absent);
    for (int other = 0; other < seats; other++)
      if (other != seat && hands[other].size)
        for (const Card& card : hands[other].cards()) points += card.points();
  }
};

// Which cards a seat can place, having seen them go there. It infers nothing from moves.
class Knowledge {
 public:
  explicit Knowledge(const View& view)
      : table(view), sizes(view.hand_sizes), pile_size(view.pile_size) {
    follow(view.history);
    for (const Card& card : view.discards) table.to_reshuffle.push(codes::code_of(card));
    codes::Row placed = table.to_reshuffle;
    placed.push(table.top_card);
    for (const codes::Hand& hand : table.hands) hand.copy_to(placed);
    codes::Hand deck;
    for (int card = 0; card < 100; card++)
      if ((card / 20 == codes::WILD) == (card % 20 >= 16))
        for (int copy = 0; copy < codes::COPIES[card % 20]; copy++) deck.add(card);
    for (int card : placed) deck.remove(card);
    deck.copy_to(table.to_draw);
  }

  // The cards that are surely in that seat's hand.
  std::vector<Card> known(int seat) const { return table.hand(seat); }

  // The cards that may be in another hand, in the pile, or set aside.
  std::vector<Card> unseen() const { return table.pile(); }

  // A round that shows your seat this view, with the unseen cards dealt at random.
  Round sample(Rng& rng) const {
    Round world = table;
    world.to_draw.shuffle(rng);
    world.seed = uint32_t(rng.below(INT_MAX));
    for (int seat = 0; seat < world.seats; seat++)
      while (world.hands[seat].size < sizes[seat]) world.hands[seat].add(world.to_draw.pop());
    while (world.to_draw.size > pile_size) world.to_reshuffle.push(world.to_draw.pop());
    world.list_moves();
    return world;
  }

 private:
  Round table;  // its hands have the known cards, and its pile the unseen ones
  std::vector<int> sizes;
  int pile_size;

  void follow(const std::vector<Event>& history) {
    auto& hands = table.hands;
    auto before = hands;  // as the last move left them, since hands are passed all at once
    for (const Event& event : history) {
      codes::Hand& hand = hands[event.kind == EventKind::Handed ? event.to : event.seat];
      switch (event.kind) {
        case EventKind::Moved:
          if (event.move->card) hand.remove(codes::code_of(*event.move->card));
          before = hands;
          break;
        case EventKind::Handed:
          hand = event.cards.empty() ? before[event.seat] : codes::Hand();
          [[fallthrough]];
        case EventKind::Dealt: case EventKind::Drew: case EventKind::Revealed:
          for (const Card& card : event.cards) hand.add(codes::code_of(card));
          break;
        case EventKind::Discarded:
          for (const Card& card : event.cards) hand.remove(codes::code_of(card));
          break;
        case EventKind::WentOut:
          hand.copy_to(table.to_reshuffle);
          hand = codes::Hand();
          break;
        case EventKind::Reshuffled:
          table.to_reshuffle.size = 0;
          break;
        default:
          break;
      }
    }
  }
};

}  // namespace nomercy
