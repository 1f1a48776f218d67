package dev.archery.strategies.dfs;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.internal.Exact;
import dev.archery.internal.Guard;
import dev.archery.internal.Packer;
import dev.archery.internal.PuzzleContest;
import java.util.OptionalLong;

/**
 * Depth-first search: take or concede each ring, and turn back where the arrows left cannot gain enough.
 *
 * <p>It takes any board. Its memory is linear in the rings; its time is exponential in the rings that the bound cannot
 * tell apart. {@code PuzzleSearch} is the idea at its smallest, and {@code BoardSearch} the same on any board.
 */
public final class DfsStrategy implements Strategy {
    /** Called by {@link java.util.ServiceLoader}. */
    public DfsStrategy() {}

    @Override
    public String id() {
        return "dfs";
    }

    @Override
    public String purpose() {
        return "Depth-first search with a bound. For small boards, and for any board when memory is short.";
    }

    @Override
    public String limits() {
        return "Takes any board, but needs exponential time when many rings gain about the same for each arrow.";
    }

    @Override
    public OptionalLong estimate(Contest contest) {
        int rings = contest.rings();
        return OptionalLong.of(
                contest instanceof PuzzleContest ? 110 : 25L * rings + Exact.cappedPowerOfTwo(rings) / 4096);
    }

    @Override
    public Outcome solve(Contest contest) {
        Guard.checkInterrupt();
        if (contest instanceof PuzzleContest puzzle) {
            return puzzle.take(PuzzleSearch.bestRings(puzzle));
        }
        return Packer.solve(contest, (items, greedy) -> new BoardSearch(items).takeBest());
    }
}
