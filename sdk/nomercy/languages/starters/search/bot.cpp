// A bot that looks ahead. Change `worth`, and see whether it helped: README.md says how.

#include "nomercy_search.hpp"

using namespace nomercy;

// Deals the hidden cards many times, tries every move in each deal, and takes the best.
class Searcher : public Bot {
  int playouts = int(parameter("playouts"));  // a decision, from bot.toml
  int depth = int(parameter("depth"));        // random moves in each

 public:
  Move choose(const View& view) override {
    const std::vector<Move>& moves = view.legal_moves;
    std::vector<double> totals(moves.size());
    Knowledge knowledge(view);
    for (int done = 0; done < playouts; done += int(moves.size())) {
      Round world = knowledge.sample(rng);  // all moves meet the same cards
      for (size_t index = 0; index < moves.size(); index++) {
        Round future = world.clone();
        future.apply(moves[index]);
        future.playout(rng, depth);
        totals[index] += worth(future, view);
      }
    }
    return moves[std::max_element(totals.begin(), totals.end()) - totals.begin()];
  }

  // From 0 to 1: our share of the room that the hands have left under the mercy limit.
  double worth(const Round& future, const View& view) {
    if (future.winner) return future.winner == view.seat;
    double ours = 0, all = 0;
    for (int seat = 0; seat < future.seats; seat++) {
      int size = future.hand_size(seat), room = size ? view.rules.mercy_limit - size : 0;
      if (seat == view.seat) ours = room;
      all += room;
    }
    return ours / all;
  }
};

int main() { play<Searcher>(); }
