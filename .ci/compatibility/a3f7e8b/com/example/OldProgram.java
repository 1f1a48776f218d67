package com.example;

import dev.archery.Archery;
import dev.archery.Contest;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.testkit.BoardKind;
import dev.archery.testkit.Contests;
import dev.archery.testkit.Differential;
import java.time.Duration;
import java.util.Arrays;

/** Compiled against a release, and run on today's jars, where it must print the same. */
public final class OldProgram {
    public static void main(String[] args) {
        System.out.println(Arrays.toString(Archery.solution(5, new int[] {2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0})));
        Contest contest = Contest.of(new long[] {50, 20, 30}, new long[] {2, 0, 1}, 4);
        for (String id : new String[] {"auto", "bitmask", "dfs", "dp", "table"}) {
            Strategy strategy = Strategies.withTimeout(Strategies.load().get(id), Duration.ofMinutes(1));
            System.out.println(strategy.solve(contest));
            System.out.println(Differential.compare(strategy, Contests.seeded(BoardKind.TIED, 1, 100)));
        }
    }
}
