package dev.archery.judge.verdict;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.judge.text.Defeat;
import dev.archery.judge.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is wrong with a reply, judged from the reply alone. */
public record Diagnosis(Fault fault, Text cause) {
    private static Diagnosis of(Fault fault, String key, Object... arguments) {
        return new Diagnosis(fault, Text.of("cause." + key, arguments));
    }

    /** Returns null if the reply is the right answer. */
    public static @Nullable Diagnosis of(Contest contest, Outcome best, Reply reply) {
        return reply instanceof Reply.Numbers list ? ofNumbers(contest, best, list.numbers()) : ofAFailure(reply);
    }

    /** Takes any reply but a list of numbers. */
    public static Diagnosis ofAFailure(Reply reply) {
        if (reply instanceof Reply.Other other) {
            return of(Fault.SHAPE, "other", other.what());
        } else if (reply instanceof Reply.Threw threw) {
            return of(Fault.EXCEPTION, threw.line() > 0 ? "threw-at" : "threw", threw.message(), threw.place());
        } else if (reply instanceof Reply.Crashed crashed) {
            return new Diagnosis(Fault.CRASH, crashed.how());
        }
        return new Diagnosis(Fault.TIMEOUT, ((Reply.TimedOut) reply).how());
    }

    private static @Nullable Diagnosis ofNumbers(Contest contest, Outcome best, List<Long> got) {
        if (got.size() == 1 && got.get(0) == -1) {
            return best.wins() ? of(Fault.MISSED_WIN, "gave-up", best.margin()) : null;
        }
        if (got.size() != contest.rings()) {
            return of(Fault.SHAPE, "length", got.size());
        }
        long[] shots = new long[got.size()];
        long arrows = 0;
        for (int ring = 0; ring < shots.length; ring++) {
            shots[ring] = got.get(ring);
            if (shots[ring] < 0) {
                return of(Fault.SHAPE, "negative", contest.value(ring));
            }
            arrows += Math.min(shots[ring], Integer.MAX_VALUE);
        }
        if (arrows != contest.arrows()) {
            return of(
                    Fault.ARROW_COUNT,
                    arrows < contest.arrows() ? "too-few" : "too-many",
                    Text.arrows(arrows),
                    contest.arrows());
        }
        return ofPlacement(contest, best, contest.score(shots));
    }

    private static @Nullable Diagnosis ofPlacement(Contest contest, Outcome best, Outcome got) {
        if (!got.wins()) {
            Text instead = best.wins() ? Text.of("instead.win", best.margin()) : Text.of("instead.none");
            return of(Fault.FALSE_WIN, got.margin() == 0 ? "draws" : "loses", instead, -got.margin());
        }
        if (got.margin() < best.margin()) {
            return of(Fault.MARGIN, "margin", got.margin(), best.margin());
        }
        if (got.equals(best)) {
            return null;
        }
        int ring = new Defeat(contest, best, got).lowestDifference();
        return of(
                Fault.TIE_BREAK,
                "tie",
                best.margin(),
                contest.value(ring),
                Text.arrows(best.shots()[ring]),
                got.shots()[ring]);
    }
}
