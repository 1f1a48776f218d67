package dev.archery.benchmarks.entrant;

import dev.archery.benchmarks.entrant.BoardCheck.Level;
import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.entrant.Probe.Purpose;
import dev.archery.benchmarks.workload.BoardClass;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Has each entrant answer its boards, finds witnesses where there is none, and else runs the testkit's partial checks. */
public final class CrossCheck {
    /** An entrant or a witness tries the boards of a sample until it has spent this long on them. */
    private static final long NANOS_FOR_A_SAMPLE = 1_000_000_000;

    /** No board counts for more, so that a slow entrant still tries a few, and one hard board does not end a sample. */
    private static final long MAX_NANOS_FOR_A_BOARD = NANOS_FOR_A_SAMPLE / BoardClass.MIN_BOARDS;

    private final Duration limit;
    private final Consumer<String> status;

    /** The limit is for one call. */
    public CrossCheck(Duration limit, Consumer<String> status) {
        this.limit = limit;
        this.status = status;
    }

    /** Has the entrants of each class try its boards. */
    public List<ClassCheck> askEntrants(Map<BoardClass, List<Entrant>> fields)
            throws IOException, InterruptedException {
        List<ClassCheck> checks = new ArrayList<>();
        fields.forEach((boardClass, entrants) -> checks.add(new ClassCheck(
                boardClass,
                entrants,
                boardClass.boards().stream().map(BoardCheck::untried).toList())));
        for (Entrant entrant : entrantsOf(checks)) {
            List<ClassCheck> own = checks.stream()
                    .filter(check -> check.entrants().contains(entrant))
                    .toList();
            ask(entrant, Purpose.ENTRANT, own, board -> true);
        }
        return checks.stream()
                .map(check -> new ClassCheck(
                        check.boardClass(),
                        check.entrants(),
                        check.boards().stream()
                                .filter(board -> !board.entrants().isEmpty())
                                .toList()))
                .toList();
    }

    /** Adds second opinions to the checks. */
    public void confirm(List<ClassCheck> checks) throws IOException, InterruptedException {
        for (Entrant witness : witnesses()) {
            ask(
                    witness,
                    Purpose.WITNESS,
                    checks,
                    board -> needs(witness, board) && !board.algorithms().contains(witness.id()));
        }
        for (Entrant entrant : entrantsOf(checks)) {
            ask(
                    entrant,
                    Purpose.PARTIAL_CHECK,
                    checks,
                    board -> isInDoubt(board)
                            && !entrant.isEarlier()
                            && board.partial().isEmpty()
                            && isAStrategysProof(board.entrants().get(entrant)));
        }
    }

    private static List<Entrant> entrantsOf(List<ClassCheck> checks) {
        return checks.stream()
                .flatMap(check -> check.entrants().stream())
                .distinct()
                .toList();
    }

    /** A plug-in is no witness unless it is an entrant. {@code auto} comes before the others, since it is the likeliest to finish. */
    private static List<Entrant> witnesses() {
        Stream<String> strategies = BoardEntrant.all().stream()
                .filter(solver -> solver instanceof BoardEntrant.Ours ours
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
        return check.level().compareTo(Level.NOT_CHECKED) >= 0
                && !check.board().isClassic()
                && check.faults().isEmpty();
    }

    private static boolean isAStrategysProof(@Nullable Finding finding) {
        return finding != null
                && finding.status() == Status.PROVED
                && finding.answer() != null
                && finding.answer().tieBreak() != null;
    }

    private void ask(Entrant entrant, Purpose purpose, List<ClassCheck> checks, Predicate<BoardCheck> wanted)
            throws IOException, InterruptedException {
        try (Probe probe = new Probe(entrant, purpose, limit)) {
            for (ClassCheck check : checks) {
                // An entrant of this class has answered all the boards that it has time for.
                boolean hadItsTurn =
                        purpose == Purpose.WITNESS && check.entrants().contains(entrant);
                // A witness's time goes first to the boards that need it most.
                List<BoardCheck> boards = check.boards().stream()
                        .filter(wanted)
                        .sorted(Comparator.comparing(board -> purpose == Purpose.WITNESS && !isInDoubt(board)))
                        .toList();
                if (!hadItsTurn && !boards.isEmpty()) {
                    status.accept(purpose.activity + " " + entrant.name() + " on "
                            + check.boardClass().name());
                    boolean mayStop = check.boardClass().isSample() && purpose != Purpose.PARTIAL_CHECK;
                    askInTurn(probe, entrant, purpose, boards, mayStop ? NANOS_FOR_A_SAMPLE : Long.MAX_VALUE);
                }
            }
        }
    }

    private static void askInTurn(
            Probe probe, Entrant entrant, Purpose purpose, List<BoardCheck> boards, long nanosLeft)
            throws IOException, InterruptedException {
        for (BoardCheck board : boards) {
            Finding finding = probe.ask(board.board());
            board.findings(purpose).put(entrant, finding);
            nanosLeft -= Math.min(finding.nanos(), MAX_NANOS_FOR_A_BOARD);
            if (nanosLeft <= 0 || finding.status() == Status.WRONG) {
                return;
            }
        }
    }
}
