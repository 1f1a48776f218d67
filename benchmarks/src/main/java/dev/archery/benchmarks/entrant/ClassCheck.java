package dev.archery.benchmarks.entrant;

import dev.archery.benchmarks.entrant.BoardCheck.Level;
import dev.archery.benchmarks.workload.Board;
import dev.archery.benchmarks.workload.BoardClass;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that was found on one class of boards before anything was timed.
 *
 * @param boards those that some entrant tried. Each entrant tried the first ones, without a gap
 */
public record ClassCheck(BoardClass boardClass, List<Entrant> entrants, List<BoardCheck> boards) {
    /** Returns a finding for each board that the entrant tried. */
    public List<Finding> findings(Entrant entrant) {
        return boards.stream()
                .flatMap(board -> Stream.ofNullable(board.entrants().get(entrant)))
                .toList();
    }

    public List<Board> solvedBy(Entrant entrant) {
        List<Finding> findings = findings(entrant);
        return IntStream.range(0, findings.size())
                .filter(index -> findings.get(index).isFinished())
                .mapToObj(index -> boards.get(index).board())
                .toList();
    }

    /** Returns the faults on the first board that has any, since a wrong entrant may have them on thousands. */
    public List<String> faults() {
        return boards.stream()
                .map(BoardCheck::faults)
                .filter(faults -> !faults.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Returns the level of the least confirmed board that was solved. */
    public Level level() {
        return boards.stream()
                .map(BoardCheck::level)
                .filter(level -> level != Level.UNSOLVED)
                .max(Comparator.naturalOrder())
                .orElse(Level.UNSOLVED);
    }

    public String summary() {
        List<String> provers = boards.stream()
                .filter(board -> board.level().compareTo(Level.MEASURED) <= 0)
                .flatMap(board -> board.algorithms().stream())
                .distinct()
                .toList();
        return (boardClass.isClassic() ? level().words + "." : countByLevel(boards))
                + (provers.isEmpty() ? "" : " Proofs: " + String.join(", ", provers) + ".");
    }

    /** Says how many boards were checked in which way. */
    public static String countByLevel(List<BoardCheck> boards) {
        Map<Level, Long> counts =
                boards.stream().collect(Collectors.groupingBy(BoardCheck::level, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .map(count -> String.format(
                        Locale.ROOT,
                        count.getValue() == 1 ? "%s: %d board." : "%s: %,d boards.",
                        count.getKey().words,
                        count.getValue()))
                .collect(Collectors.joining(" "));
    }
}
