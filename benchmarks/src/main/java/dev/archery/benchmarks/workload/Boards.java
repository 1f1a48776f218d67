package dev.archery.benchmarks.workload;

import dev.archery.testkit.Family;
import dev.archery.testkit.NamedBoard;
import java.nio.file.Files;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/** The boards of a run. */
public final class Boards {
    private Boards() {}

    /** The puzzle, a small board, a large one, a hard one and a packing. */
    public static List<Board> quick() {
        return parse(Stream.of("classic", "uncorrelated:20", "uncorrelated:10000", "circle:300:100000", "markup:300"));
    }

    /** Those, one board of each family, and the uncorrelated one at more sizes and as a packing. */
    public static List<Board> usual() {
        Stream<String> families =
                NamedBoard.families().stream().map(family -> family + (isEveryday(family) ? ":300" : ":1000"));
        Stream<String> more = Stream.of(
                "uncorrelated:1000000",
                "pack:uncorrelated:1000",
                "pack:subset-sum:1000",
                "pack:strongly-correlated:1000",
                "halving-groups:300:10000000");
        return Stream.concat(quick().stream(), parse(Stream.concat(families, more)).stream())
                .toList();
    }

    /** Every family at every size and range. */
    public static List<Board> sweep() {
        Stream<String> names = NamedBoard.families().stream()
                .flatMap(family -> Stream.of("", ":100000", ":10000000")
                        .limit(isEveryday(family) ? 1 : 3)
                        .flatMap(range -> sizes(family).map(board -> board + range)));
        return parse(Stream.concat(Stream.of("classic", "uncorrelated:20", "uncorrelated:1000000"), names));
    }

    /** A family's name alone stands for three sizes of it, and a folder for its files. */
    public static List<Board> named(String name) {
        if (NamedBoard.families().contains(name.replaceFirst("^" + Board.PACK, ""))) {
            return parse(sizes(name));
        }
        return PisingerFile.pathIn(name)
                .filter(Files::isDirectory)
                .map(folder -> PisingerFile.readAll(folder, name.startsWith(Board.PACK)))
                .orElseGet(() -> List.of(Board.parse(name)));
    }

    private static Stream<String> sizes(String family) {
        return (isEveryday(family) ? Stream.of(60, 300, 3_000) : Stream.of(100, 1_000, 10_000))
                .map(size -> family + ":" + size);
    }

    private static boolean isEveryday(String name) {
        return EnumSet.range(Family.UNCORRELATED, Family.HALVING_GROUPS).stream()
                .noneMatch(family -> name.endsWith(family.label()));
    }

    private static List<Board> parse(Stream<String> names) {
        return names.map(Board::parse).toList();
    }
}
