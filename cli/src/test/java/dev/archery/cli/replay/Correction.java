package dev.archery.cli.replay;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A result of a release from which today's build is meant to differ, because it was wrong or because a later release
 * gives another.
 *
 * @param commands a regular expression that is found in the names of the commands concerned
 */
record Correction(Set<String> releases, String commands, String reason) {
    private static final Set<String> FIRST = Set.of("a3f7e8b");
    private static final Set<String> SECOND = Set.of("186375a");
    private static final Set<String> BOTH = Set.of("a3f7e8b", "186375a");

    static final List<Correction> ALL = List.of(
            new Correction(FIRST, "^header of (n and )?indices", "it read hits_0 as the ring worth 0"),
            new Correction(FIRST, "^header of (rising )?values split at ' '", "it solved the header as a contest"),
            new Correction(FIRST, "^JSON \\w+ of \\[", "it read JSON lists as a table, and lost rows"),
            new Correction(FIRST, "^sums labelled Total", "186375a has other words for a row of totals"),
            new Correction(FIRST, "^sums labelled 총합", "it solved a row of totals with this label"),
            new Correction(SECOND, "^sums labelled park", "it refused a contest that equals the sums above it"),
            new Correction(FIRST, "^JSON that fails[^x2]*(x|2,1)", "186375a does not read on after such broken JSON"),
            new Correction(BOTH, "^JSON that fails as \\{.n", "they did not say that they skipped the rest of a line"),
            new Correction(BOTH, "^falling numbers in brackets", "they read Hits [10] as the last ring"),
            new Correction(BOTH, "^numpy's header", "they took the header for a bad row"),
            new Correction(BOTH, "^row names without", "they refused every row"),
            new Correction(BOTH, "^a cell too many in the first", "they refused a row that might begin with its name"),
            new Correction(BOTH, "^a label after the hits", "they refused a row that might have lost a cell"));

    boolean covers(String release, Command command) {
        return releases.contains(release)
                && Pattern.compile(commands).matcher(command.name()).find();
    }
}
