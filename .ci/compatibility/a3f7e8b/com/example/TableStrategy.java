package com.example;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;

/** Starts with all arrows on the lowest ring, and keeps the best outcome for each number still left there. */
public final class TableStrategy implements Strategy {
    @Override
    public String id() {
        return "table";
    }

    @Override
    public Optional<String> refusal(Contest contest) {
        return contest.rings() <= 50 && contest.arrows() <= 1_000
                ? Optional.empty()
                : Optional.of("table takes up to 50 rings and 1,000 arrows");
    }

    @Override
    public Outcome solve(Contest contest) {
        int lowest = 0;
        for (int ring = 1; ring < contest.rings(); ring++) {
            lowest = contest.value(ring) <= contest.value(lowest) ? ring : lowest;
        }
        long[] start = new long[contest.rings()];
        start[lowest] = contest.arrows();

        Map<Long, Outcome> best = new HashMap<>(Map.of(contest.arrows(), contest.score(start)));
        for (int ring = 0; ring < contest.rings(); ring++) {
            long cost = contest.hits(ring) + 1;
            for (Outcome without : List.copyOf(best.values())) {
                long[] shots = without.shots();
                if (shots[lowest] >= cost) {
                    shots[lowest] -= cost;
                    shots[ring] += cost;
                    best.merge(shots[lowest], contest.score(shots), BinaryOperator.maxBy(contest.ordering()));
                }
            }
        }
        return Collections.max(best.values(), contest.ordering());
    }
}
