package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Arrays;

/** A contest on which a strategy is wrong. */
public final class Disagreement {
    private final String strategy;
    private final Contest contest;
    private final Outcome expected;
    private final String actual;

    Disagreement(String strategy, Contest contest, Outcome expected, String actual) {
        this.strategy = strategy;
        this.contest = contest;
        this.expected = expected;
        this.actual = actual;
    }

    /** {@return the contest} */
    public Contest contest() {
        return contest;
    }

    /** {@return the reference's outcome} */
    public Outcome expected() {
        return expected;
    }

    static String describe(Outcome outcome) {
        return Arrays.toString(outcome.shots()).replace(" ", "") + " with margin " + outcome.margin();
    }

    /** {@return the strategy's id, the contest ready to paste into Java or a shell, and both results} */
    @Override
    public String toString() {
        Board board = Board.of(contest);
        return String.join(
                "\n",
                "strategy '" + strategy + "' is wrong on",
                "  Java:     " + board.asJava(),
                "  shell:    archery solve " + board.asArguments() + " --strategy " + strategy,
                "  expected: " + describe(expected),
                "  actual:   " + actual);
    }
}
