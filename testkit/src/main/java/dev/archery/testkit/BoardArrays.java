package dev.archery.testkit;

import dev.archery.Contest;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A contest taken apart, to be printed or changed. */
final class BoardArrays {
    final long[] values;
    final long[] hits;
    final long arrows;

    private BoardArrays(long[] values, long[] hits, long arrows) {
        this.values = values;
        this.hits = hits;
        this.arrows = arrows;
    }

    static BoardArrays of(Contest contest) {
        return new BoardArrays(
                IntStream.range(0, contest.rings()).mapToLong(contest::value).toArray(),
                IntStream.range(0, contest.rings()).mapToLong(contest::hits).toArray(),
                contest.arrows());
    }

    boolean isClassic() {
        return Arrays.equals(values, new long[] {10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0})
                && arrows == Arrays.stream(hits).sum()
                && arrows <= Integer.MAX_VALUE;
    }

    String asJava() {
        return isClassic()
                ? "Contest.classic(" + arrows + ", new int[] {" + literals(hits) + "})"
                : "Contest.of(new long[] {" + literals(values) + "}, new long[] {" + literals(hits) + "}, "
                        + literals(arrows) + ")";
    }

    String asArguments() {
        return isClassic()
                ? arrows + " " + list(hits)
                : list(hits) + " --values " + list(values) + " --arrows " + arrows;
    }

    private static String literals(long... numbers) {
        return Arrays.stream(numbers)
                .mapToObj(number -> number + (number > Integer.MAX_VALUE ? "L" : ""))
                .collect(Collectors.joining(", "));
    }

    private static String list(long[] numbers) {
        return Arrays.stream(numbers).mapToObj(Long::toString).collect(Collectors.joining(","));
    }
}
