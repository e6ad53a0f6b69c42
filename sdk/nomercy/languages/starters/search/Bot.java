import java.util.List;

/**
 * A bot that looks ahead. Change worth, and see whether it helped: README.md says how.
 *
 * <p>It deals the hidden cards many times, tries every move in each deal, and takes the best.
 */
class Bot extends NomercySearch {
    final int playouts = (int) parameter("playouts"); // a decision, from bot.toml
    final int depth = (int) parameter("depth"); // random moves in each

    @Override
    Move choose(View view) {
        List<Move> moves = view.legalMoves();
        double[] totals = new double[moves.size()];
        Knowledge knowledge = new Knowledge(view);
        for (int done = 0; done < playouts; done += moves.size()) {
            Round world = knowledge.sample(rng); // all moves meet the same cards
            for (int index = 0; index < moves.size(); index++) {
                Round future = world.clone();
                future.apply(moves.get(index));
                future.playout(rng, depth);
                totals[index] += worth(future, view);
            }
        }
        int best = 0;
        for (int index = 1; index < moves.size(); index++) {
            best = totals[index] > totals[best] ? index : best;
        }
        return moves.get(best);
    }

    /** From 0 to 1: our share of the room that the hands have left under the mercy limit. */
    double worth(Round future, View view) {
        if (future.winner >= 0) {
            return future.winner == view.seat() ? 1 : 0;
        }
        double ours = 0, all = 0;
        for (int seat = 0; seat < future.seats; seat++) {
            int size = future.handSize(seat), room = size > 0 ? view.rules().mercyLimit() - size : 0;
            ours = seat == view.seat() ? room : ours;
            all += room;
        }
        return ours / all;
    }

    public static void main(String[] arguments) throws Exception {
        play(Bot::new);
    }
}
