// The twin of bot.js.
#include "nomercy_search.hpp"

using namespace nomercy;
using std::string;

string word(long long number, char end = ' ') { return std::to_string(number) + end; }
int color(std::optional<Color> one) { return one ? int(*one) : 4; }
int card(const Card& one) { return 20 * color(one.color) + int(one.face); }

string cards(const std::vector<Card>& all) {
  string text;
  for (const Card& one : all) text += word(card(one));
  return text;
}

string move(const Move& one) {
  return word(int(one.kind), '/') + word(one.card ? card(*one.card) : -1, '/') +
         word(color(one.color), '/') + word(one.target.value_or(-1), '/') + word(one.silent);
}

string state(const Round& round) {
  string text = word(round.turn) + word(round.direction) + word(round.penalty) +
                word(round.moves_made) + word(round.winner.value_or(-1)) + word(round.points) +
                word(card(round.top())) + word(color(round.color()), ';');
  for (const Move& one : round.legal_moves()) text += move(one);
  text += ";" + cards(round.pile()) + ";" + cards(round.spent());
  for (int seat = 0; seat < round.seats; seat++)
    text += ";" + word(round.hand_size(seat)) + cards(round.hand(seat));
  return text + "\n";
}

struct Probe : Bot {
  bool should_catch(const View& view) override { return !choose(view).silent; }

  Move choose(const View& view) override {
    Knowledge knowledge(view);
    Round world = knowledge.sample(rng);
    if (parameter("illegal")) world.apply(Move{MoveKind::Pass});
    string text = "knows " + cards(knowledge.unseen());
    for (int seat = 0; seat < world.seats; seat++) text += ";" + cards(knowledge.known(seat));
    int depth = rng.below(24) == 0 ? 150 : view.kind == DecisionKind::Catch ? 6 : 1;
    bool unruly = rng.below(4) > 0;
    Rng dice(rng.below(1000000)), same = dice;
    Round twin = world.clone();
    text += "\n" + word(unruly) + word(twin.playout(same, depth), ';');
    text += state(twin) + state(world);
    for (int made = 0; made < depth && !world.winner; made++) {
      std::vector<Move> legal = world.legal_moves();
      Move next = legal[dice.below(legal.size())];
      next.silent = unruly && next.card && rng.below(4) > 0;
      if (unruly && rng.below(legal[0].kind == MoveKind::Catch ? 3 : 60) == 0)
        next = Move{MoveKind::Forfeit};
      world.apply(next);
      text += move(next) + ";" + state(world);
    }
    std::cerr << text;
    return view.legal_moves[0];
  }
};

int main() { play<Probe>(); }
