package dev.archery.judge;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is wrong with a reply, judged from the reply alone. */
record Diagnosis(Fault fault, String cause) {
    /** Returns null if the reply is the right answer. The line is that of an exception, or 0 if it is not known. */
    static @Nullable Diagnosis of(Contest contest, Outcome best, Reply reply, int line) {
        if (reply instanceof Reply.Numbers list) {
            return ofNumbers(contest, best, list.numbers());
        } else if (reply instanceof Reply.Other other) {
            return new Diagnosis(Fault.SHAPE, "It returned " + other.text() + ", not a list of whole numbers.");
        } else if (reply instanceof Reply.Threw threw) {
            String where = line > 0 ? "Line " + line : "It";
            return new Diagnosis(Fault.EXCEPTION, where + " threw " + threw.message());
        } else if (reply instanceof Reply.Crashed crashed) {
            return new Diagnosis(Fault.CRASH, "It " + crashed.how() + ".");
        }
        return new Diagnosis(Fault.TIMEOUT, "It " + ((Reply.TimedOut) reply).how() + ".");
    }

    private static @Nullable Diagnosis ofNumbers(Contest contest, Outcome best, List<Long> got) {
        if (got.size() == 1 && got.get(0) == -1) {
            return best.wins()
                    ? new Diagnosis(Fault.MISSED_WIN, "It gave up, but Ryan can win by " + best.margin() + ".")
                    : null;
        }
        if (got.size() != contest.rings()) {
            return new Diagnosis(
                    Fault.SHAPE,
                    "It returned a list of length " + got.size() + ", but an answer has 11 counts or is [-1].");
        }
        long[] shots = new long[got.size()];
        long arrows = 0;
        for (int ring = 0; ring < shots.length; ring++) {
            shots[ring] = got.get(ring);
            if (shots[ring] < 0) {
                return new Diagnosis(
                        Fault.SHAPE, "It puts a negative number of arrows on " + name(contest, ring) + ".");
            }
            arrows += Math.min(shots[ring], Integer.MAX_VALUE);
        }
        if (arrows != contest.arrows()) {
            String hint = arrows < contest.arrows() ? "; spare arrows belong on the 0 ring." : ".";
            return new Diagnosis(
                    Fault.ARROW_COUNT,
                    "It places " + arrows(arrows) + ", but Ryan must shoot exactly " + contest.arrows() + hint);
        }
        return ofPlacement(contest, best, contest.score(shots));
    }

    private static @Nullable Diagnosis ofPlacement(Contest contest, Outcome best, Outcome got) {
        if (!got.wins()) {
            String result = got.margin() == 0 ? "only draws, which is no win" : "loses by " + -got.margin();
            String instead = best.wins() ? "Ryan can win by " + best.margin() : "the answer is [-1]";
            return new Diagnosis(Fault.FALSE_WIN, "That placement " + result + "; " + instead + ".");
        }
        if (got.margin() < best.margin()) {
            return new Diagnosis(
                    Fault.MARGIN, "It wins by " + got.margin() + ", but Ryan can win by " + best.margin() + ".");
        }
        long[] expected = best.shots();
        long[] actual = got.shots();
        for (int ring = expected.length - 1; ring >= 0; ring--) {
            if (expected[ring] != actual[ring]) {
                return new Diagnosis(
                        Fault.TIE_BREAK,
                        "Both win by " + best.margin() + ", so the lowest ring that differs decides: "
                                + name(contest, ring) + " can have " + arrows(expected[ring]) + ", not " + actual[ring]
                                + ".");
            }
        }
        return null;
    }

    private static String name(Contest contest, int ring) {
        return "the " + contest.value(ring) + " ring";
    }

    private static String arrows(long count) {
        return count + (count == 1 ? " arrow" : " arrows");
    }
}
