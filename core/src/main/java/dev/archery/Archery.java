package dev.archery;

import dev.archery.internal.Installed;
import dev.archery.internal.contest.Placement;
import dev.archery.internal.contest.PuzzleContest;
import dev.archery.internal.run.Auto;
import org.jspecify.annotations.Nullable;

/** The puzzle as it is set: one call, with the puzzle's own signature. */
public final class Archery {
    private Archery() {}

    /**
     * Solves a contest on the classic board with an installed strategy.
     *
     * @param n the number of arrows that each player shoots
     * @param info Apeach's hits on the rings worth 10, 9, ..., 0
     * @return Ryan's arrows on the same rings, or {@code [-1]} if he cannot win
     * @throws IllegalArgumentException if {@code info} is not 11 counts that add up to {@code n}
     * @throws IllegalStateException if no strategy is installed, or one cannot be loaded
     * @throws GaveUpException if the thread is interrupted, or no installed strategy offers to solve the contest
     */
    public static int[] solution(int n, int[] info) {
        Contest contest = Contest.classic(n, info);
        Strategy leader = PuzzleLeader.STRATEGY;
        Outcome best = leader != null
                        && contest instanceof PuzzleContest
                        && leader.refusal(contest).isEmpty()
                ? leader.solve(contest)
                : Installed.auto().solve(contest);
        return best.wins() ? ((Placement) best).shotsAsInts() : new int[] {-1};
    }

    /** Loaded on first use. The field is a constant to the JIT compiler, which can then inline the strategy. */
    private static final class PuzzleLeader {
        static final @Nullable Strategy STRATEGY = choose();

        /** Comparing estimates would take a good part of a call, and the puzzle's inputs are all alike. */
        private static @Nullable Strategy choose() {
            try {
                return ((Auto) Installed.auto())
                        .firstChoice(Contest.classic(10, new int[] {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0}));
            } catch (IllegalStateException e) {
                // Thrown from here it would become a NoClassDefFoundError. Each call loads again and reports it.
                return null;
            }
        }
    }
}
