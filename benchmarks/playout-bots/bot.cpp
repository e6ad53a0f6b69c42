#include "nomercy_search.hpp"

using namespace nomercy;

struct Timed : Bot {
  Move choose(const View& view) override {
    Round world = Knowledge(view).sample(rng);
    long long moves = 0;
    for (int left = int(parameter("playouts")); left > 0; left--) moves += world.clone().playout(rng);
    std::cerr << moves << '\n';
    return view.legal_moves[0];
  }
};

int main() { play<Timed>(); }
