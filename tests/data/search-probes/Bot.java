import java.util.List;
import java.util.Random;

/** The twin of bot.js. */
class Bot extends NomercySearch {
    static int color(Color one) {
        return one != null ? one.ordinal() : 4;
    }

    static int card(Card one) {
        return one != null ? 20 * color(one.color()) + one.face().ordinal() : -1;
    }

    static StringBuilder cards(List<Card> all) {
        StringBuilder text = new StringBuilder();
        for (Card one : all) text.append(card(one)).append(' ');
        return text;
    }

    static String move(Move one) {
        return one.kind().ordinal() + "/" + card(one.card()) + "/" + color(one.color()) + "/"
                + (one.target() != null ? one.target() : -1) + (one.silent() ? "/1 " : "/0 ");
    }

    static String state(Round round) {
        String text = round.turn + " " + round.direction + " " + round.penalty + " " + round.movesMade
                + " " + round.winner + " " + round.points + " " + card(round.top()) + " " + color(round.color()) + ";";
        for (Move one : round.legalMoves()) text += move(one);
        text += ";" + cards(round.pile()) + ";" + cards(round.spent());
        for (int seat = 0; seat < round.seats; seat++) text += ";" + round.handSize(seat) + " " + cards(round.hand(seat));
        return text + "\n";
    }

    static int below(Random rng, int n) {
        return (int) (rng.nextDouble() * n);
    }

    @Override
    boolean shouldCatch(View view) {
        return choose(view) != null;
    }

    @Override
    Move choose(View view) {
        Knowledge knowledge = new Knowledge(view);
        Round world = knowledge.sample(rng);
        if (parameter("illegal") > 0) world.apply(new Move(MoveKind.PASS, null, null, null, false));
        StringBuilder text = new StringBuilder("knows ").append(cards(knowledge.unseen()));
        for (int seat = 0; seat < world.seats; seat++) text.append(';').append(cards(knowledge.known(seat)));
        int depth = below(rng, 24) == 0 ? 150 : view.kind() == DecisionKind.CATCH ? 6 : 1;
        boolean unruly = below(rng, 4) > 0;
        int seed = below(rng, 1000000);
        Round twin = world.clone();
        text.append(unruly ? "\n1 " : "\n0 ").append(twin.playout(newRng(seed), depth)).append(';');
        text.append(state(twin)).append(state(world));
        Random dice = newRng(seed);
        for (int made = 0; made < depth && world.winner < 0; made++) {
            List<Move> legal = world.legalMoves();
            Move next = legal.get(below(dice, legal.size()));
            if (unruly && next.card() != null && below(rng, 4) > 0) next = next.silently();
            if (unruly && below(rng, legal.get(0).kind() == MoveKind.CATCH ? 3 : 60) == 0) {
                next = new Move(MoveKind.FORFEIT, null, null, null, false);
            }
            world.apply(next);
            text.append(move(next)).append(';').append(state(world));
        }
        System.err.print(text);
        return view.legalMoves().get(0);
    }

    public static void main(String[] arguments) throws Exception {
        play(Bot::new);
    }
}
