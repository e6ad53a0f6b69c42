import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * For a bot that looks ahead: the cards that it can place, and rounds to try moves in. You need not
 * change this file. The numbered rules are those of the manual's page "Rules".
 *
 * <p>Extend this class in place of Nomercy. Elsewhere, write NomercySearch.Round and so on.
 *
 * <pre>
 * Knowledge knowledge = new Knowledge(view); // once for a decision
 * Round world = knowledge.sample(rng);       // one way that the hidden cards may lie
 * Round future = world.clone();
 * future.apply(view.legalMoves().get(0));
 * future.playout(rng);                       // future.winner now has a seat
 * </pre>
 */
abstract class NomercySearch extends Nomercy {
    // For speed, cards and moves are numbers inside a round. A card is 20 * color + face. A move is
    // 8 * card, plus 1 + the color or seat that it names, if any.
    private static final int WILD = 4, NONE = -1;
    private static final int DRAW = 800, COLOR = 808, CATCH = 816, PASS = 824, FORFEIT = 832;
    private static final Color[] COLORS = {Color.RED, Color.YELLOW, Color.GREEN, Color.BLUE, null};
    private static final Face[] FACES = Face.values();
    // By face. The last four faces are wild, and the others have these copies in each color.
    private static final int[] COPIES = {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 2, 3, 2, 8, 4, 4, 8};
    private static final int[] DRAW_VALUE = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 4, 4, 6, 10, 0};

    private static int codeOf(Card card) {
        return 20 * (card.color() != null ? card.color().ordinal() : WILD) + card.face().ordinal();
    }

    private static Card cardOf(int code) {
        return new Card(COLORS[code / 20], FACES[code % 20]);
    }

    private static Move moveOf(int code) {
        int named = code % 8 - 1;
        boolean isSeven = code / 8 % 20 == 7;
        return new Move(
                code < DRAW ? MoveKind.PLAY : MoveKind.values()[1 + (code - DRAW) / 8],
                code < DRAW ? cardOf(code / 8) : null,
                named != NONE && !isSeven ? COLORS[named] : null,
                named != NONE && isSeven ? named : null,
                false);
    }

    /** As the other languages draw it, which nextInt would not. */
    private static int below(Random rng, int n) {
        return (int) (rng.nextDouble() * n);
    }

    /** Cards or moves, in order. */
    private static final class Row {
        int size;
        final short[] items;

        Row() {
            items = new short[168];
        }

        Row(Row other) {
            size = other.size;
            items = other.items.clone();
        }

        void push(int item) {
            items[size++] = (short) item;
        }

        int pop() {
            return items[--size];
        }

        void shuffle(Random rng) {
            for (int last = 1; last < size; last++) {
                int other = below(rng, last + 1);
                short item = items[last];
                items[last] = items[other];
                items[other] = item;
            }
        }

        List<Card> cards() {
            List<Card> cards = new ArrayList<>(size);
            for (int place = 0; place < size; place++) cards.add(cardOf(items[place]));
            return cards;
        }
    }

    /** Cards, in no order. */
    private static final class Hand {
        int size;
        final int[] faces; // by color, with a bit for each face that is held
        final byte[] copies;

        Hand() {
            faces = new int[5];
            copies = new byte[100];
        }

        Hand(Hand other) {
            size = other.size;
            faces = other.faces.clone();
            copies = other.copies.clone();
        }

        void add(int card) {
            size++;
            copies[card]++;
            faces[card / 20] |= 1 << card % 20;
        }

        void remove(int card) { // if it is there
            if (copies[card] == 0) return;
            size--;
            if (--copies[card] == 0) faces[card / 20] ^= 1 << card % 20;
        }

        void copyTo(Row row) {
            for (int color = 0; color <= WILD; color++) {
                for (int left = faces[color]; left != 0; left &= left - 1) {
                    int card = 20 * color + Integer.numberOfTrailingZeros(left);
                    for (int copy = 0; copy < copies[card]; copy++) row.push(card);
                }
            }
        }

        List<Card> cards() {
            Row row = new Row();
            copyTo(row);
            return row.cards();
        }
    }

    /**
     * A round with all its cards in sight. Knowledge.sample makes one. Read its fields, but change
     * them only by making moves.
     */
    static final class Round implements Cloneable {
        final int seats;
        int turn; // the seat to move, or being asked to catch
        int direction;
        int penalty;
        long movesMade;
        int winner = NONE; // -1 until the round is over
        int points; // what the winner scored

        Card top() { return cardOf(topCard); }
        Color color() { return COLORS[inPlay]; }
        List<Card> hand(int seat) { return hands[seat].cards(); }
        int handSize(int seat) { return hands[seat].size; } // 0 for a seat that is out
        List<Card> pile() { return toDraw.cards(); } // its last card is drawn first
        List<Card> spent() { return toReshuffle.cards(); } // discarded or set aside

        /** An independent copy, with the same cards to come. */
        @Override
        public Round clone() {
            try {
                Round twin = (Round) super.clone();
                twin.hands = new Hand[seats];
                for (int seat = 0; seat < seats; seat++) twin.hands[seat] = new Hand(hands[seat]);
                twin.toDraw = new Row(toDraw);
                twin.toReshuffle = new Row(toReshuffle);
                twin.legal = new Row(legal);
                return twin;
            } catch (CloneNotSupportedException impossible) {
                throw new AssertionError(impossible);
            }
        }

        /** In the referee's order. There are none once the round is over. */
        List<Move> legalMoves() {
            List<Move> moves = new ArrayList<>(legal.size);
            for (int place = 0; place < legal.size; place++) moves.add(moveOf(legal.items[place]));
            return moves;
        }

        /** Takes a legal move, a silent form of one, or a forfeit. Any other throws, and changes nothing. */
        void apply(Move move) {
            int place = legalMoves().indexOf(new Move(move.kind(), move.card(), move.color(), move.target(), false));
            if (place >= 0) make(legal.items[place], move.silent());
            else if (move.kind() == MoveKind.FORFEIT && winner == NONE) make(FORFEIT, false);
            else throw new IllegalArgumentException("apply() takes one of the round's legalMoves().");
        }

        /** Makes random moves to the end, and returns how many. */
        int playout(Random rng) {
            return playout(rng, Integer.MAX_VALUE);
        }

        /** The same, but at most so many. */
        int playout(Random rng, int depth) {
            int made = 0;
            for (; made < depth && winner == NONE; made++) make(legal.items[below(rng, legal.size)], false);
            return made;
        }

        // ---- The rest is the rules. ----

        private enum Until { COUNTED, MATCH, COLOR }

        private Hand[] hands;
        private Row toDraw = new Row(), toReshuffle = new Row(), legal = new Row();
        private int topCard, inPlay;
        private int active; // how many seats are not out
        private final int absent; // how many forfeited in earlier rounds
        private int drawn; // the card that rule 6 makes the seat play
        private boolean roulette; // whether its victim has yet to name a color
        private int offender, due; // who missed an UNO call, and who moves once that is settled
        private long seed; // of its reshuffles
        private final boolean stacking, stackMustMatch, voluntaryDraw, rebounds;
        private final int mercyLimit;
        private final long moveLimit;

        /** With no cards yet in the hands or the pile. */
        private Round(View view) {
            seats = view.handSizes().size();
            turn = view.seat();
            direction = view.direction();
            penalty = view.penalty();
            movesMade = view.movesMade();
            hands = new Hand[seats];
            Arrays.setAll(hands, seat -> new Hand());
            topCard = codeOf(view.top());
            inPlay = view.color().ordinal();
            active = seats - view.out().size();
            absent = view.absent().size();
            drawn = view.kind() == DecisionKind.DRAWN ? codeOf(view.legalMoves().get(0).card()) : NONE;
            roulette = view.roulette();
            offender = view.kind() == DecisionKind.CATCH ? view.offender() : NONE;
            due = view.due();
            stacking = !view.rules().stacking().equals("off");
            stackMustMatch = view.rules().stacking().equals("matching");
            voluntaryDraw = view.rules().voluntaryDraw();
            rebounds = view.rules().reverseDraw4TwoPlayers().equals("self");
            mercyLimit = view.rules().mercyLimit();
            moveLimit = view.rules().moveLimit();
        }

        /** The next active seat. While a round lasts, only seats that are out have no cards. */
        private int next(int seat) {
            do {
                seat += direction;
                seat = seat < 0 ? seats - 1 : seat == seats ? 0 : seat;
            } while (hands[seat].size == 0);
            return seat;
        }

        /** Rule 4: a bit for each face of that color that matches. */
        private int matching(int color) {
            return color == inPlay || color == WILD ? ~0 : 1 << topCard % 20;
        }

        /** Rule 13: the same for stacking. The draw cards are the faces 14 to 18, by rising value. */
        private int stackable(int color) {
            int least = FACES[topCard % 20] == Face.REVERSE_DRAW4 ? Face.DRAW4.ordinal() : topCard % 20;
            int enough = stacking ? (1 << 19) - (1 << least) : 0;
            return stackMustMatch ? enough & matching(color) : enough;
        }

        private void listMoves() {
            legal.size = 0;
            if (winner != NONE) return;
            if (offender != NONE) {
                legal.push(CATCH);
                legal.push(PASS);
            } else if (roulette) {
                listColors(COLOR);
            } else if (drawn != NONE) {
                listPlays(drawn);
            } else { // rules 5, 6 and 13
                for (int color = 0; color <= WILD; color++) {
                    int faces = hands[turn].faces[color] & (penalty > 0 ? stackable(color) : matching(color));
                    for (; faces != 0; faces &= faces - 1) listPlays(20 * color + Integer.numberOfTrailingZeros(faces));
                }
                if (penalty > 0 || voluntaryDraw || legal.size == 0) legal.push(DRAW);
            }
        }

        private void listPlays(int card) {
            boolean isLast = hands[turn].size == 1; // rule 20: it names nothing
            if (!isLast && card % 20 == 7) {
                for (int seat = 0; seat < seats; seat++) {
                    if (seat != turn && hands[seat].size > 0) legal.push(8 * card + 1 + seat);
                }
            } else if (!isLast && card / 20 == WILD && DRAW_VALUE[card % 20] > 0) {
                listColors(8 * card);
            } else {
                legal.push(8 * card);
            }
        }

        private void listColors(int move) {
            for (int color = 0; color < 4; color++) legal.push(move + 1 + color);
        }

        private void make(int move, boolean silent) {
            int seat = turn, named = move % 8 - 1;
            if (move < DRAW) {
                play(seat, move / 8, named);
                if (silent && hands[seat].size == 1) { // rules 16 and 17
                    offender = seat;
                    due = turn;
                    turn = next(seat);
                }
            } else if (move == DRAW && penalty > 0) { // rule 13
                draw(seat, penalty, Until.COUNTED);
                penalty = 0;
                turn = next(seat);
            } else if (move == DRAW) { // rule 6
                drawn = draw(seat, mercyLimit, Until.MATCH);
                if (drawn == NONE) turn = next(seat);
            } else if (move < CATCH) { // rule 15
                inPlay = named;
                roulette = false;
                draw(seat, mercyLimit, Until.COLOR);
                turn = next(seat);
            } else if (move == CATCH) { // rule 17
                draw(offender, 2, Until.COUNTED);
                resume();
            } else { // a pass, or a forfeit
                if (move == FORFEIT) forfeit(seat);
                turn = next(seat);
                if (turn == offender) resume();
            }
            if (++movesMade >= moveLimit && winner == NONE) win(holderOfFewest());
            listMoves();
        }

        private void play(int seat, int card, int named) {
            Face face = FACES[card % 20];
            Hand hand = hands[seat];
            hand.remove(card);
            toReshuffle.push(topCard);
            topCard = card;
            inPlay = card / 20 != WILD ? card / 20 : named != NONE ? named : inPlay;
            drawn = NONE;
            while (face == Face.DISCARD_ALL && hand.faces[inPlay] != 0) { // rule 11
                int other = 20 * inPlay + Integer.numberOfTrailingZeros(hand.faces[inPlay]);
                hand.remove(other);
                toReshuffle.push(other);
            }
            if (hand.size == 0) { // rule 20
                win(seat);
                return;
            }
            penalty += DRAW_VALUE[card % 20]; // rule 12
            roulette = face == Face.ROULETTE;
            if (face == Face.SEVEN) swapHands(seat, named); // rule 10
            if (face == Face.ZERO) {
                for (int taker = next(seat); taker != seat; taker = next(taker)) swapHands(seat, taker);
            }
            if (face == Face.REVERSE || face == Face.REVERSE_DRAW4) direction = -direction;
            boolean turnsBack = face == Face.REVERSE || (face == Face.REVERSE_DRAW4 && rebounds);
            if (face == Face.SKIP_ALL || (turnsBack && active == 2)) return; // rules 8, 9 and 14
            turn = next(face == Face.SKIP ? next(seat) : seat);
        }

        private void swapHands(int seat, int other) {
            Hand hand = hands[seat];
            hands[seat] = hands[other];
            hands[other] = hand;
        }

        /** Draws at most so many cards. Returns the one that ended it, or NONE if the seat went out. */
        private int draw(int seat, int most, Until until) {
            while (true) {
                if (toDraw.size == 0) reshuffle();
                int card = toDraw.pop();
                hands[seat].add(card);
                if (hands[seat].size >= mercyLimit) break;
                if (--most == 0 || (until == Until.COLOR && card / 20 == inPlay)) return card;
                if (until == Until.MATCH && (matching(card / 20) >> card % 20 & 1) == 1) return card;
            }
            putOut(seat);
            return NONE;
        }

        private void reshuffle() { // rule 7
            toDraw = toReshuffle;
            toReshuffle = new Row();
            toDraw.shuffle(newRng(seed++));
        }

        private void resume() { // rule 17
            turn = due;
            offender = NONE;
        }

        private void forfeit(int seat) { // rule 21
            if (offender == NONE || seat == due) {
                penalty = 0;
                roulette = false;
                drawn = NONE;
                due = next(seat);
            }
            putOut(seat);
        }

        private void putOut(int seat) { // rules 18 and 19
            hands[seat].copyTo(toReshuffle);
            hands[seat] = new Hand();
            if (--active == 1) win(next(seat));
        }

        private int holderOfFewest() { // rule 22
            int best = turn;
            for (int seat = next(turn); seat != turn; seat = next(seat)) {
                if (hands[seat].size < hands[best].size) best = seat;
            }
            return best;
        }

        private void win(int seat) { // rule 23
            winner = seat;
            points = 250 * (seats - active - absent);
            for (int other = 0; other < seats; other++) {
                if (other != seat && hands[other].size > 0) {
                    for (Card card : hands[other].cards()) points += card.points();
                }
            }
        }
    }

    /** Which cards a seat can place, having seen them go there. It infers nothing from moves. */
    static final class Knowledge {
        private final Round table; // its hands have the known cards, and its pile the unseen ones
        private final List<Integer> sizes;
        private final int pileSize;

        Knowledge(View view) {
            table = new Round(view);
            sizes = List.copyOf(view.handSizes());
            pileSize = view.pileSize();
            follow(view.history());
            for (Card card : view.discards()) table.toReshuffle.push(codeOf(card));
            Row placed = new Row(table.toReshuffle);
            placed.push(table.topCard);
            for (Hand hand : table.hands) hand.copyTo(placed);
            Hand deck = new Hand();
            for (int card = 0; card < 100; card++) {
                if ((card / 20 == WILD) == (card % 20 >= 16)) {
                    for (int copy = 0; copy < COPIES[card % 20]; copy++) deck.add(card);
                }
            }
            while (placed.size > 0) deck.remove(placed.pop());
            deck.copyTo(table.toDraw);
        }

        /** The cards that are surely in that seat's hand. */
        List<Card> known(int seat) {
            return table.hand(seat);
        }

        /** The cards that may be in another hand, in the pile, or set aside. */
        List<Card> unseen() {
            return table.pile();
        }

        /** A round that shows your seat this view, with the unseen cards dealt at random. */
        Round sample(Random rng) {
            Round world = table.clone();
            world.toDraw.shuffle(rng);
            world.seed = below(rng, Integer.MAX_VALUE);
            for (int seat = 0; seat < world.seats; seat++) {
                while (world.hands[seat].size < sizes.get(seat)) world.hands[seat].add(world.toDraw.pop());
            }
            while (world.toDraw.size > pileSize) world.toReshuffle.push(world.toDraw.pop());
            world.listMoves();
            return world;
        }

        private void follow(List<Event> history) {
            Hand[] hands = table.hands;
            Hand[] before = hands.clone(); // as the last move left them, since hands are passed all at once
            for (Event event : history) {
                Hand hand = hands[event.seat()];
                switch (event.kind()) {
                    case MOVED -> {
                        if (event.move().card() != null) hand.remove(codeOf(event.move().card()));
                        before = hands.clone();
                    }
                    case HANDED -> {
                        hands[event.to()] = event.cards().isEmpty() ? before[event.seat()] : new Hand();
                        for (Card card : event.cards()) hands[event.to()].add(codeOf(card));
                    }
                    case DEALT, DREW, REVEALED -> event.cards().forEach(card -> hand.add(codeOf(card)));
                    case DISCARDED -> event.cards().forEach(card -> hand.remove(codeOf(card)));
                    case WENT_OUT -> {
                        hand.copyTo(table.toReshuffle);
                        hands[event.seat()] = new Hand();
                    }
                    case RESHUFFLED -> table.toReshuffle.size = 0;
                    default -> {}
                }
            }
        }
    }
}
