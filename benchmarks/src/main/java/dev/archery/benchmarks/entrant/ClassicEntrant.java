package dev.archery.benchmarks.entrant;

import dev.archery.Archery;
import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.benchmarks.plain.PlainBitmask;
import dev.archery.benchmarks.plain.PlainDfs;
import dev.archery.benchmarks.plain.PlainDp;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** One whole call on the classic board, from {@code int[]} in to the arrows out. */
@FunctionalInterface
public interface ClassicEntrant {
    String TEXTBOOK = "baseline:textbook";
    String SOLUTION = "Archery.solution";
    String FLOOR = "floor:no-search";

    /** Returns the puzzle's answer as an {@code int[]}, or a strategy's shots as a {@code long[]}. */
    Object answer(int n, int[] info);

    /** Returns every installed strategy, the puzzle's own signature, the baselines and the floor, by name. */
    static Map<String, ClassicEntrant> all() {
        Map<String, ClassicEntrant> entrants = new LinkedHashMap<>();
        for (Strategy strategy : Strategies.load().all()) {
            entrants.put(strategy.id(), of(strategy));
        }
        entrants.put(SOLUTION, Archery::solution);
        entrants.put(TEXTBOOK, (n, info) -> new PlainDfs().solution(n, info));
        entrants.put("baseline:masks", new PlainBitmask()::solution);
        entrants.put("baseline:table", new PlainDp()::solution);
        entrants.put("baseline:combinations", Baselines::combinations);
        entrants.put("baseline:lowest-first", Baselines::lowestFirst);
        entrants.put(FLOOR, Baselines::floor);
        return entrants;
    }

    static ClassicEntrant named(String name) {
        ClassicEntrant entrant = all().get(name);
        return entrant != null ? entrant : of(Strategies.load().get(name));
    }

    private static ClassicEntrant of(Strategy strategy) {
        Function<Contest, Outcome> solver = new BoardEntrant.Ours(strategy).solver();
        return (n, info) -> solver.apply(Contest.classic(n, info)).shots();
    }
}
