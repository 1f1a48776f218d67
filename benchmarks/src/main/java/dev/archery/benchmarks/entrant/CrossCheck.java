package dev.archery.benchmarks.entrant;

import dev.archery.benchmarks.entrant.BoardCheck.Level;
import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.entrant.Probe.Purpose;
import dev.archery.benchmarks.workload.Board;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Has each entrant answer its boards, finds witnesses where there is none, and else runs the testkit's partial checks. */
public final class CrossCheck {
    private final List<BoardCheck> checks = new ArrayList<>();
    private final Duration limit;
    private final Consumer<String> status;

    private CrossCheck(Duration limit, Consumer<String> status) {
        this.limit = limit;
        this.status = status;
    }

    /**
     * Returns what was found on each board.
     *
     * @param asksStrategies whether Archery's own strategies are witnesses, besides the reference
     */
    public static List<BoardCheck> run(
            Map<Board, List<Entrant>> fields, boolean asksStrategies, Duration limit, Consumer<String> status)
            throws IOException, InterruptedException {
        CrossCheck run = new CrossCheck(limit, status);
        fields.keySet()
                .forEach(board -> run.checks.add(
                        new BoardCheck(board, new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>())));
        List<Entrant> entrants =
                fields.values().stream().flatMap(List::stream).distinct().toList();
        for (Entrant entrant : entrants) {
            run.ask(
                    entrant,
                    Purpose.ENTRANT,
                    BoardCheck::entrants,
                    check -> fields.getOrDefault(check.board(), List.of()).contains(entrant));
        }
        for (Entrant witness : witnesses(asksStrategies)) {
            run.ask(
                    witness,
                    Purpose.WITNESS,
                    BoardCheck::witnesses,
                    check -> needs(witness, check)
                            && !check.entrants().containsKey(witness)
                            && !check.algorithms().contains(witness.id()));
        }
        for (Entrant entrant : entrants) {
            run.ask(
                    entrant,
                    Purpose.PARTIAL_CHECK,
                    BoardCheck::partial,
                    check -> isInDoubt(check)
                            && !entrant.isEarlier()
                            && check.partial().isEmpty()
                            && isAStrategysProof(check.entrants().get(entrant)));
        }
        return List.copyOf(run.checks);
    }

    /** A plug-in is no witness unless it is an entrant. {@code auto} comes before the others, since it is the likeliest to finish. */
    private static List<Entrant> witnesses(boolean asksStrategies) {
        Stream<String> strategies = BoardEntrant.all().stream()
                .filter(solver -> asksStrategies
                        && solver instanceof BoardEntrant.Ours ours
                        && ours.strategy().isExact()
                        && ours.strategy().getClass().getName().startsWith("dev.archery."))
                .map(BoardEntrant::name);
        return Stream.concat(Stream.of(Probe.REFERENCE), strategies)
                .map(Entrant::of)
                .toList();
    }

    /** The reference is always asked, since it soon refuses what is too large. An unfinished search needs only the optimum. */
    private static boolean needs(Entrant witness, BoardCheck check) {
        return witness.id().equals(Probe.REFERENCE)
                ? !check.board().isClassic()
                : isInDoubt(check) && (check.has(Status.PROVED) || !check.hasTheOptimum());
    }

    private static boolean isInDoubt(BoardCheck check) {
        return check.level() == Level.NOT_CHECKED
                && !check.board().isClassic()
                && check.faults().isEmpty();
    }

    private static boolean isAStrategysProof(@Nullable Finding finding) {
        return finding != null
                && finding.status() == Status.PROVED
                && finding.answer() != null
                && finding.answer().tieBreak() != null;
    }

    private void ask(
            Entrant entrant,
            Purpose purpose,
            Function<BoardCheck, Map<Entrant, Finding>> where,
            Predicate<BoardCheck> wanted)
            throws IOException, InterruptedException {
        List<BoardCheck> asked = checks.stream().filter(wanted).toList();
        if (!asked.isEmpty()) {
            status.accept(
                    "Cross-checking: " + entrant.name() + " on " + asked.size() + " of " + checks.size() + " boards");
            Map<Board, Finding> findings = Probe.run(
                    entrant, purpose, asked.stream().map(BoardCheck::board).toList(), limit);
            asked.forEach(check -> where.apply(check).put(entrant, findings.get(check.board())));
        }
    }
}
