package dev.archery.benchmarks.workload;

import dev.archery.testkit.Family;
import dev.archery.testkit.NamedBoard;
import java.nio.file.Files;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The classes of boards in a run. */
public final class BoardClasses {
    private BoardClasses() {}

    /** The puzzle, and a class that suits each of {@code dfs}, {@code bitmask} and {@code dp}. */
    public static List<BoardClass> quick() {
        return parse(Stream.of("classic", "inversely-correlated:10", "files:20", "pack:circle:3000"));
    }

    /** Those, one class of each family, and the uncorrelated one at more sizes and as a packing. */
    public static List<BoardClass> usual() {
        Stream<String> families =
                NamedBoard.families().stream().map(family -> family + (isEveryday(family) ? ":300" : ":1000"));
        Stream<String> more = Stream.of(
                "uncorrelated:15",
                "uncorrelated:1000000",
                "pack:uncorrelated:1000",
                "pack:subset-sum:1000",
                "halving-groups:300:10000000");
        return Stream.concat(quick().stream(), parse(Stream.concat(families, more)).stream())
                .toList();
    }

    /** Every family at every size and range. */
    public static List<BoardClass> sweep() {
        Stream<String> names = NamedBoard.families().stream()
                .flatMap(family -> Stream.of("", ":100000", ":10000000")
                        .limit(isEveryday(family) ? 1 : 3)
                        .flatMap(range -> sizes(family).map(board -> board + range)));
        return parse(Stream.concat(Stream.of("classic", "uncorrelated:20", "uncorrelated:1000000"), names));
    }

    /** A family's name alone stands for three sizes of it, and {@code rules} for those of every family with rules. Files that are named one by one are taken in turn, as a folder's are. */
    public static List<BoardClass> named(List<String> names) {
        Map<String, BoardClass> classes = new LinkedHashMap<>();
        for (String name : names) {
            boolean isFile =
                    PisingerFile.pathIn(name).filter(Files::isRegularFile).isPresent();
            String files = (name.startsWith(Board.PACK) ? Board.PACK : "") + "the named files";
            for (BoardClass named : parse(expanded(name))) {
                classes.merge(isFile ? files : named.name(), named, (a, b) -> isFile ? joined(files, a, b) : a);
            }
        }
        return List.copyOf(classes.values());
    }

    private static Stream<String> expanded(String name) {
        if (NamedBoard.families().contains(name.replaceFirst("^" + Board.PACK, ""))) {
            return sizes(name);
        }
        List<String> ruled = Stream.of(RuleFamily.values())
                .filter(family -> name.equals("rules") || name.equals(family.label()))
                .flatMap(RuleFamily::classes)
                .toList();
        return ruled.isEmpty() ? Stream.of(name) : ruled.stream();
    }

    private static BoardClass joined(String name, BoardClass first, BoardClass second) {
        Map<String, Board> bySpec = new LinkedHashMap<>();
        Stream.concat(first.boards().stream(), second.boards().stream())
                .forEach(board -> bySpec.putIfAbsent(board.spec(), board));
        return new BoardClass(name, 0, List.copyOf(bySpec.values()), false);
    }

    private static Stream<String> sizes(String family) {
        return (isEveryday(family) ? Stream.of(60, 300, 3_000) : Stream.of(100, 1_000, 10_000))
                .map(size -> family + ":" + size);
    }

    private static boolean isEveryday(String name) {
        return EnumSet.range(Family.UNCORRELATED, Family.HALVING_GROUPS).stream()
                .noneMatch(family -> name.endsWith(family.label()));
    }

    private static List<BoardClass> parse(Stream<String> names) {
        return names.map(BoardClass::parse).toList();
    }
}
