package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A contest on which a strategy is wrong. */
public final class Disagreement {
    private static final int MOST_SHOTS_SHOWN = 200;

    /** The lines that say how to see the fault again, where the contest itself is too long to show. */
    private record Recipe(String java, long seed) {}

    private final String strategy;
    private final Contest contest;
    private final Outcome expected;
    private final String expectation;
    private final String actual;
    private final String change;
    private final @Nullable Recipe recipe;

    Disagreement(String strategy, Contest contest, Outcome expected, String actual) {
        this(strategy, contest, expected, describe(expected), actual, "", null);
    }

    private Disagreement(
            String strategy,
            Contest contest,
            Outcome expected,
            String expectation,
            String actual,
            String change,
            @Nullable Recipe recipe) {
        this.strategy = strategy;
        this.contest = contest;
        this.expected = expected;
        this.expectation = expectation;
        this.actual = actual;
        this.change = change;
        this.recipe = recipe;
    }

    static Disagreement withoutReference(
            String strategy, Contest contest, Outcome better, String expectation, String actual) {
        return new Disagreement(strategy, contest, better, expectation, actual, "", null);
    }

    Disagreement changedFromTheBoard(String how) {
        return new Disagreement(strategy, contest, expected, expectation, actual, ", " + how, recipe);
    }

    Disagreement shownAs(String java, long seed) {
        return new Disagreement(strategy, contest, expected, expectation, actual, change, new Recipe(java, seed));
    }

    /** {@return the contest} */
    public Contest contest() {
        return contest;
    }

    /** {@return the reference's outcome, or on a board too large for it, one that is better than the strategy's result} */
    public Outcome expected() {
        return expected;
    }

    static String describe(Outcome outcome) {
        long[] shots = outcome.shots();
        String list = shots.length > MOST_SHOTS_SHOWN
                ? "a placement"
                : Arrays.toString(shots).replace(" ", "");
        return list + " with margin " + outcome.margin();
    }

    /** {@return the strategy's id, the contest ready to paste into Java or a shell, and both results} */
    @Override
    public String toString() {
        Board board = Board.of(contest);
        String command = recipe != null ? "verify --seed " + recipe.seed() : "solve " + board.asArguments();
        String id = strategy.matches("[\\w.:+=/-]+") ? strategy : "'" + strategy.replace("'", "'\\''") + "'";
        return String.join(
                "\n",
                "strategy '" + strategy + "' is wrong on",
                "  Java:     " + (recipe != null ? recipe.java() + change : board.asJava()),
                "  shell:    archery " + command + " --strategy " + id,
                "  expected: " + expectation,
                "  actual:   " + actual);
    }
}
