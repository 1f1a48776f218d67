package dev.archery.benchmarks.entrant;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.workload.ClassicWorkload;
import dev.archery.benchmarks.workload.Instance;
import dev.archery.testkit.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/** Holds an entrant against the reference on the classic inputs that are timed. */
final class ClassicCheck {
    private ClassicCheck() {}

    /** A heuristic's profit is all that it gains on them, and its bound what the reference gains. */
    static Finding of(String name) {
        ClassicEntrant entrant = ClassicEntrant.named(name);
        Optional<Strategy> strategy = Strategies.load().all().stream()
                .filter(own -> own.id().equals(name))
                .findAny();
        boolean isExact = strategy.map(Strategy::isExact).orElse(true);
        long gain = 0;
        long most = 0;
        for (Contest contest : name.equals(ClassicEntrant.FLOOR) ? List.<Contest>of() : ClassicWorkload.contests()) {
            Optional<String> refusal = strategy.flatMap(own -> own.refusal(contest));
            if (refusal.isPresent()) {
                return Finding.of(Status.REFUSED, refusal.get());
            }
            int[] info = ClassicWorkload.info(contest);
            Outcome best = Reference.plain().solve(contest);
            Object answer = entrant.answer((int) contest.arrows(), info);
            String expected = answer instanceof int[] && !best.wins() ? "[-1]" : Arrays.toString(best.shots());
            String actual = answer instanceof long[] shots ? Arrays.toString(shots) : Arrays.toString((int[]) answer);
            if (isExact && !actual.equals(expected)) {
                return Finding.of(
                        Status.WRONG,
                        "disagrees with the reference on n=" + contest.arrows() + ", info=" + Arrays.toString(info)
                                + ": expected " + expected + ", got " + actual);
            }
            LongUnaryOperator gainOf = Instance.gainOfAMargin(contest);
            gain += gainOf.applyAsLong((isExact ? best : contest.score((long[]) answer)).margin());
            most += gainOf.applyAsLong(best.margin());
        }
        Finding.Answer all =
                name.equals(ClassicEntrant.FLOOR) ? null : new Finding.Answer(name, "", gain, most, null, 0);
        return new Finding(isExact ? Status.PROVED : Status.GUESSED, "", all, List.of(), 0);
    }
}
