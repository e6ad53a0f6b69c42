class Bot extends NomercySearch {
    @Override
    Move choose(View view) {
        Round world = new Knowledge(view).sample(rng);
        long moves = 0;
        for (int left = (int) parameter("playouts"); left > 0; left--) moves += world.clone().playout(rng);
        System.err.println(moves);
        return view.legalMoves().get(0);
    }

    public static void main(String[] arguments) throws Exception {
        play(Bot::new);
    }
}
