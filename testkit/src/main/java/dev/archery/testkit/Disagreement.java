package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A contest on which a strategy is wrong. */
public final class Disagreement {
    private static final int MOST_SHOTS_SHOWN = 200;
    private static final int MOST_DIFFERENCES_SHOWN = 4;

    private final String strategy;
    private final Contest contest;
    private final Outcome expected;

    /** The lines that say what was expected, and what came. */
    private final String results;

    /** How the contest differs from the named board. */
    private final String change;

    /** The board to name, where the contest itself is too long to show. */
    private final @Nullable NamedBoard recipe;

    /** Whether {@code archery solve} shows the fault. It calls one method, prints no bound, and has no rival. */
    private final boolean showsInAShell;

    private Disagreement(
            String strategy,
            Contest contest,
            Outcome expected,
            String results,
            String change,
            @Nullable NamedBoard recipe,
            boolean showsInAShell) {
        this.strategy = strategy;
        this.contest = contest;
        this.expected = expected;
        this.results = results;
        this.change = change;
        this.recipe = recipe;
        this.showsInAShell = showsInAShell;
    }

    /** For a call that did something else than return an outcome. Without a known one, any would have done. */
    static Disagreement of(
            String strategy, EntryPoint entryPoint, Contest contest, @Nullable Outcome expected, String actual) {
        long[] anywhere = new long[contest.rings()];
        anywhere[0] = contest.arrows();
        String results = "  expected: " + (expected != null ? describe(expected) : "an outcome") + "\n  actual:   "
                + actual + "\n  method:   " + entryPoint.method;
        return new Disagreement(
                strategy, contest, expected != null ? expected : contest.score(anywhere), results, "", null, true);
    }

    static Disagreement between(
            String strategy, EntryPoint entryPoint, Contest contest, Outcome expected, Outcome actual) {
        return of(strategy, entryPoint, contest, expected, describe(actual) + differences(contest, expected, actual));
    }

    static Disagreement worseThan(String strategy, Contest contest, Outcome better, String why, Outcome actual) {
        String results = "  expected: no worse than " + describe(better) + ", " + why + "\n  actual:   "
                + describe(actual) + differences(contest, better, actual);
        return new Disagreement(strategy, contest, better, results, "", null, true);
    }

    /** Lists the lowest rings first, since the lowest decides a tie. */
    private static String differences(Contest contest, Outcome expected, Outcome actual) {
        long[] wanted = expected.shots();
        long[] placed = actual.shots();
        List<String> rings = Arrays.stream(LiteralRules.lowestFirst(contest))
                .filter(ring -> wanted[ring] != placed[ring])
                .mapToObj(ring -> "ring " + ring + " (worth " + contest.value(ring) + ") gets " + placed[ring]
                        + " in place of " + wanted[ring])
                .toList();
        int more = rings.size() - MOST_DIFFERENCES_SHOWN;
        String nextLine = "\n            ";
        return rings.stream()
                .limit(MOST_DIFFERENCES_SHOWN)
                .collect(Collectors.joining(
                        nextLine, "\n  differs:  ", more > 0 ? nextLine + "and " + more + " more" : ""));
    }

    Disagreement changedFromTheBoard(String how) {
        return new Disagreement(strategy, contest, expected, results, ", " + how, recipe, showsInAShell);
    }

    Disagreement shownAs(NamedBoard board) {
        return new Disagreement(strategy, contest, expected, results, change, board, showsInAShell);
    }

    Disagreement onlyFromJava() {
        return new Disagreement(strategy, contest, expected, results, change, recipe, false);
    }

    /** For a fault that a single call does not show. */
    Disagreement only(String when) {
        return new Disagreement(
                strategy, contest, expected, "  only:     " + when + "\n" + results, change, recipe, false);
    }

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

    /** {@return the strategy's id, the contest ready to paste into Java or a shell, both results, and where they differ} */
    @Override
    public String toString() {
        BoardArrays board = BoardArrays.of(contest);
        String command = recipe != null ? "verify --board " + recipe : "solve " + board.asArguments();
        return String.join(
                "\n",
                "strategy '" + strategy + "' is wrong on",
                "  Java:     " + (recipe != null ? recipe.itemsAsJava() + ".contest()" + change : board.asJava()),
                (recipe != null || showsInAShell ? shellLine(command, strategy) + "\n" : "") + results);
    }

    static String shellLine(String command, String strategy) {
        String id = strategy.matches("[\\w.:+=/-]+") ? strategy : "'" + strategy.replace("'", "'\\''") + "'";
        return "  shell:    archery " + command + " --strategy " + id;
    }
}
