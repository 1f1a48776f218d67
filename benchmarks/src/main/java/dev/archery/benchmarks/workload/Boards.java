package dev.archery.benchmarks.workload;

import dev.archery.testkit.Family;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The boards of a run. */
public final class Boards {
    private static final Set<Family> EVERYDAY = EnumSet.range(Family.PRICES, Family.TAX);

    private Boards() {}

    /** A quick run starts small enough that an exponential search gets a curve. */
    public static List<Board> usual(boolean quick) {
        if (quick) {
            return Stream.of(
                            at(Family.UNCORRELATED, Board.USUAL_RANGE, 10, 15, 20, 100, 10_000),
                            at(Family.STRONGLY_CORRELATED, Board.USUAL_RANGE, 10, 20, 1_000),
                            at(Family.SUBSET_SUM, Board.USUAL_RANGE, 10, 20, 1_000))
                    .flatMap(boards -> boards)
                    .toList();
        }
        return Arrays.stream(Family.values()).flatMap(Boards::of).toList();
    }

    /** A family's name alone stands for all of its boards in a full run. */
    public static List<Board> named(String name) {
        return Arrays.stream(Family.values())
                .filter(family -> family.label().equals(name))
                .findFirst()
                .map(family -> of(family).toList())
                .orElseGet(() -> List.of(Board.parse(name)));
    }

    private static Stream<Board> of(Family family) {
        if (family == Family.IDENTICAL || family == Family.ONE_VALUE) {
            return at(family, Board.USUAL_RANGE, 1_000, 100_000);
        }
        if (EVERYDAY.contains(family) || family == Family.FEW_CONTENDERS || family == Family.ONE_FITS) {
            return at(family, Board.USUAL_RANGE, 60, 300, 3_000);
        }
        Stream<Board> usual = switch (family) {
            case UNCORRELATED -> at(family, Board.USUAL_RANGE, 20, 50, 100, 1_000, 10_000, 100_000, 1_000_000);
            case WEAKLY_CORRELATED -> at(family, Board.USUAL_RANGE, 20, 50, 100, 1_000, 10_000, 100_000);
            case STRONGLY_CORRELATED, INVERSELY_CORRELATED, SUBSET_SUM ->
                at(family, Board.USUAL_RANGE, 100, 1_000, 10_000, 100_000);
            default -> at(family, Board.USUAL_RANGE, 100, 1_000, 10_000);
        };
        return Stream.concat(
                usual, Stream.of(100_000, 10_000_000).flatMap(range -> at(family, range, 100, 1_000, 10_000)));
    }

    private static Stream<Board> at(Family family, int range, int... sizes) {
        return Arrays.stream(sizes).mapToObj(rings -> new Board.Generated(family, rings, range, Board.SEEDS));
    }
}
