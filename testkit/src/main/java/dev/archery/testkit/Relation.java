package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What must hold between the answers to two related contests, where the reference is too slow to give either. An answer
 * to one is turned into a placement for the other, and must not be better than the strategy's own answer there.
 */
enum Relation {
    /** Rings of distinct values may change places. Among equal values the order is part of the tie-break. */
    REORDERED("with its rings reordered"),
    SCALED("with its values multiplied"),
    ONE_MORE_ARROW("with one more arrow");

    private static final long FACTOR = 1_000_003;

    private final String change;

    Relation(String change) {
        this.change = change;
    }

    @Nullable
    Disagreement check(String id, Contest contest, Outcome answer, Function<Contest, Outcome> solver) {
        BoardArrays board = BoardArrays.of(contest);
        int[] order = order(board);
        long factor = this == SCALED
                        && Arrays.stream(board.values).allMatch(value -> value <= SeededBoards.MOST_COUNT / FACTOR)
                ? FACTOR
                : 1;
        int more = this == ONE_MORE_ARROW && board.arrows < SeededBoards.MOST_ARROWS ? 1 : 0;
        Contest related = Contest.of(
                Arrays.stream(order)
                        .mapToLong(ring -> factor * board.values[ring])
                        .toArray(),
                Arrays.stream(order).mapToLong(ring -> board.hits[ring]).toArray(),
                board.arrows + more);
        Outcome relatedAnswer = solver.apply(related);

        long[] shots = answer.shots();
        long[] carried = Arrays.stream(order).mapToLong(ring -> shots[ring]).toArray();
        carried[0] += more;
        if (related.ordering().compare(related.score(carried), relatedAnswer) > 0) {
            return worseThan(related.score(carried), relatedAnswer, id, related).changedFromTheBoard(change);
        }
        if (more > 0) {
            return null;
        }
        long[] relatedShots = relatedAnswer.shots();
        for (int place = 0; place < order.length; place++) {
            shots[order[place]] = relatedShots[place];
        }
        return contest.score(shots).equals(answer) ? null : worseThan(contest.score(shots), answer, id, contest);
    }

    private int[] order(BoardArrays board) {
        IntStream rings = IntStream.range(0, board.values.length);
        return this != REORDERED
                ? rings.toArray()
                : rings.boxed()
                        .sorted(Comparator.comparingLong(ring -> board.values[ring] * 0x9E3779B97F4A7C15L))
                        .mapToInt(ring -> ring)
                        .toArray();
    }

    private Disagreement worseThan(Outcome better, Outcome actual, String id, Contest contest) {
        String why = "which follows from its own answers to a board and to the same " + change;
        return Disagreement.worseThan(id, contest, better, why, actual);
    }
}
