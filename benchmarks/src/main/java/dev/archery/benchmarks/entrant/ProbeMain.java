package dev.archery.benchmarks.entrant;

import dev.archery.GaveUpException;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.workload.Board;
import dev.archery.benchmarks.workload.Instance;
import dev.archery.knapsack.Packing;
import dev.archery.testkit.Reference;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * The child process of a {@link Probe}. It takes a {@link Probe.Purpose}, an entrant, the time limit and the boards, and
 * prints a {@link Finding} for each. It ends early if a search is left running, which would slow the next ones down.
 */
public final class ProbeMain {
    /** Starts each line of ours, apart from whatever a solver prints. */
    static final String MARK = "#archery-finding# ";

    /** In place of those arguments, this and a jar ask for the ids of the strategies that come from it. */
    static final String LIST = "--list";

    /** The time for whatever a solver does only once, and for all classic inputs. */
    private static final Duration AMPLE = Duration.ofMinutes(1);

    /** The time that a trial may take besides its calls. */
    private static final Duration SLACK = Duration.ofSeconds(1);

    /** A search that timed out before its first step may have been setting itself up. It gets this much more, once. */
    private static final Duration TO_SET_UP = Duration.ofSeconds(10);

    private static final ExecutorService SEARCHER = Executors.newSingleThreadExecutor();
    private static boolean isWarm;
    private static boolean hadTimeToSetUp;
    private static boolean isStuck;

    private ProbeMain() {}

    public static void main(String[] args) throws IOException, URISyntaxException, InterruptedException {
        if (args[0].equals(LIST)) {
            list(Path.of(args[1]));
            return;
        }
        for (int i = 3; i < args.length && !isStuck; i++) {
            Finding finding = args[i].equals(Board.CLASSIC.spec())
                    ? within(AMPLE, () -> ClassicCheck.of(args[1]))
                    : probe(Probe.Purpose.valueOf(args[0]), args[1], Duration.parse(args[2]), args[i]);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(finding);
            }
            say(Base64.getEncoder().encodeToString(bytes.toByteArray()));
        }
        Runtime.getRuntime().halt(0);
    }

    private static Finding probe(Probe.Purpose purpose, String id, Duration limit, String spec)
            throws InterruptedException {
        BoardEntrant solver =
                id.equals(Probe.REFERENCE) ? new BoardEntrant.Ours(Reference.plain()) : BoardEntrant.named(id);
        if (!isWarm) {
            isWarm = true;
            within(AMPLE, () -> new BoardTrial(solver, Instance.load("strongly-correlated:12"), AMPLE).run(false));
        }
        Instance instance = Instance.load(spec);
        int threads = Thread.activeCount();
        if (purpose == Probe.Purpose.PARTIAL_CHECK) {
            return within(limit.multipliedBy(10).plus(AMPLE), new BoardTrial(solver, instance, limit)::checkInPart);
        }
        // The first trial runs code that is not yet compiled, so it does not count against an entrant.
        Duration both = limit.multipliedBy(2).plus(SLACK);
        Finding finding = within(both, () -> new BoardTrial(solver, instance, limit).run(false));
        if (purpose == Probe.Purpose.ENTRANT && !isStuck && !hadTimeToSetUp && countedNothing(finding)) {
            hadTimeToSetUp = true;
            within(
                    both.plus(TO_SET_UP).plus(TO_SET_UP),
                    () -> new BoardTrial(solver, instance, limit.plus(TO_SET_UP)).run(false));
        }
        if (purpose == Probe.Purpose.ENTRANT && !isStuck && finding.status() != Status.WRONG) {
            finding = within(both, () -> new BoardTrial(solver, instance, limit).run(true));
        }
        isStuck |= !finding.isFinished() && Thread.activeCount() > threads;
        return finding;
    }

    private static boolean countedNothing(Finding finding) {
        return finding.status() == Status.UNFINISHED
                && finding.answer() != null
                && finding.answer().steps() == 0;
    }

    private static Finding within(Duration limit, Callable<Finding> trial) throws InterruptedException {
        try {
            return SEARCHER.submit(trial).get(TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            isStuck = true;
            return Finding.of(Status.UNFINISHED, "no answer after " + limit.toSeconds() + " s");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof GaveUpException gaveUp) {
                boolean isRefused = gaveUp.reason() == GaveUpException.Reason.REFUSED;
                return Finding.of(isRefused ? Status.REFUSED : Status.UNFINISHED, String.valueOf(gaveUp.getMessage()));
            }
            return e.getCause() instanceof OutOfMemoryError
                    ? Finding.of(Status.UNFINISHED, "it ran out of memory")
                    : Finding.of(Status.WRONG, "threw " + e.getCause());
        }
    }

    private static void list(Path jar) throws IOException, URISyntaxException {
        try {
            Packing.best(new long[0], new long[0], 0).steps();
        } catch (LinkageError e) {
            throw new IllegalStateException("it is older than Archery 2.0.0", e);
        }
        List<Strategy> all = new ArrayList<>(List.of(Strategies.load().get(BoardEntrant.AUTO)));
        ServiceLoader.load(Strategy.class).forEach(all::add);
        for (Strategy strategy : all) {
            URL source =
                    strategy.getClass().getProtectionDomain().getCodeSource().getLocation();
            if (Files.isSameFile(Path.of(source.toURI()), jar)) {
                say(strategy.id());
            }
        }
    }

    private static void say(String line) {
        System.out.println("\n" + MARK + line);
    }
}
