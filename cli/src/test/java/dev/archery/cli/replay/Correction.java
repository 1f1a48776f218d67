package dev.archery.cli.replay;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A result of a release from which today's build is meant to differ, because it was wrong or because a later release
 * gives another.
 *
 * @param commands a regular expression that is found in the names of the commands concerned
 */
record Correction(String release, String commands, String reason) {
    static final List<Correction> ALL = List.of(
            new Correction("a3f7e8b", "^header of (n and )?indices", "it read hits_0 as the ring worth 0"),
            new Correction("a3f7e8b", "^header of (rising )?values split at ' '", "it solved the header as a contest"),
            new Correction("a3f7e8b", "^JSON \\w+ of \\[", "it read JSON lists as a table, and lost rows"),
            new Correction("a3f7e8b", "^sums labelled", "186375a refuses any row of sums, and in other words"));

    boolean covers(String otherRelease, Command command) {
        return release.equals(otherRelease)
                && Pattern.compile(commands).matcher(command.name()).find();
    }
}
