package dev.archery.benchmarks.entrant;

import dev.archery.GaveUpException;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.workload.Board;
import dev.archery.benchmarks.workload.Instance;
import dev.archery.knapsack.Packing;
import dev.archery.testkit.Reference;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.ObjectOutputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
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
import org.jspecify.annotations.Nullable;

/**
 * The child process of a {@link Probe}. It takes a {@link Probe.Purpose}, an entrant and the time limit, and prints a
 * {@link Finding} for each board that it reads. With each it says whether a search was left running, which would slow the next ones down.
 */
public final class ProbeMain {
    /** Starts each line of ours, apart from whatever a solver prints. */
    static final String MARK = "#archery-finding# ";

    /** In place of those arguments, this and a jar ask for the ids of the strategies that come from it. */
    static final String LIST = "--list";

    /** The time for whatever a solver does only once, and for all classic inputs, on top of the limit for a call. */
    private static final Duration AMPLE = Duration.ofMinutes(1);

    /** The time that a trial may take besides its calls. */
    private static final Duration SLACK = Duration.ofSeconds(1);

    /** A search that timed out before its first step may have been setting itself up. It gets this much more, once. */
    private static final Duration TO_SET_UP = Duration.ofSeconds(10);

    private final ExecutorService searcher = Executors.newSingleThreadExecutor();
    private final Probe.Purpose purpose;
    private final String id;
    private final Duration limit;
    private @Nullable BoardEntrant warmSolver;
    private boolean failedLastBoard;
    private boolean hadTimeToSetUp;
    private boolean isStuck;

    private ProbeMain(Probe.Purpose purpose, String id, Duration limit) {
        this.purpose = purpose;
        this.id = id;
        this.limit = limit;
    }

    public static void main(String[] args) throws IOException, URISyntaxException, InterruptedException {
        if (args[0].equals(LIST)) {
            list(Path.of(args[1]));
            return;
        }
        ProbeMain probe = new ProbeMain(Probe.Purpose.valueOf(args[0]), args[1], Duration.parse(args[2]));
        BufferedReader specs = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String spec = specs.readLine(); spec != null; spec = specs.readLine()) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(probe.answer(spec));
                out.writeBoolean(probe.isStuck);
            }
            say(Base64.getEncoder().encodeToString(bytes.toByteArray()));
        }
        Runtime.getRuntime().halt(0);
    }

    private Finding answer(String spec) throws InterruptedException {
        if (spec.equals(Board.CLASSIC.spec())) {
            return within(limit.plus(AMPLE), () -> ClassicCheck.of(id));
        }
        BoardEntrant solver = warmSolver();
        Instance instance;
        try {
            instance = Instance.load(spec);
        } catch (OutOfMemoryError e) {
            return Finding.of(Status.UNFINISHED, "the board itself does not fit in the heap; raise -Xmx in JAVA_OPTS")
                    .after(Long.MAX_VALUE);
        }
        if (purpose == Probe.Purpose.PARTIAL_CHECK) {
            return within(limit.multipliedBy(10).plus(AMPLE), new BoardTrial(solver, instance, limit)::checkInPart);
        }
        int threads = Thread.activeCount();
        Finding finding = trial(solver, instance, limit);
        // The first failure in a row may come of code that was not yet compiled, or of a pause.
        if (purpose == Probe.Purpose.ENTRANT && finding.status() == Status.UNFINISHED && !failedLastBoard) {
            if (!isStuck && !hadTimeToSetUp && countedNothing(finding)) {
                hadTimeToSetUp = true;
                trial(solver, instance, limit.plus(TO_SET_UP));
            }
            finding = isStuck ? finding : trial(solver, instance, limit);
        }
        failedLastBoard = finding.status() == Status.UNFINISHED;
        isStuck |= !finding.isFinished() && Thread.activeCount() > threads;
        return finding;
    }

    private BoardEntrant warmSolver() throws InterruptedException {
        if (warmSolver != null) {
            return warmSolver;
        }
        BoardEntrant solver =
                id.equals(Probe.REFERENCE) ? new BoardEntrant.Ours(Reference.plain()) : BoardEntrant.named(id);
        String easy = solver instanceof BoardEntrant.General ? "team:12" : "strongly-correlated:12";
        within(limit.plus(AMPLE), new BoardTrial(solver, Instance.load(easy), AMPLE)::run);
        warmSolver = solver;
        return solver;
    }

    /** A trial makes two calls. */
    private Finding trial(BoardEntrant solver, Instance instance, Duration callLimit) throws InterruptedException {
        return within(callLimit.multipliedBy(2).plus(SLACK), new BoardTrial(solver, instance, callLimit)::run);
    }

    private static boolean countedNothing(Finding finding) {
        return finding.status() == Status.UNFINISHED
                && finding.answer() != null
                && finding.answer().steps() == 0;
    }

    private Finding within(Duration patience, Callable<Finding> trial) throws InterruptedException {
        try {
            return searcher.submit(() -> timed(trial))
                    .get(TimeUnit.NANOSECONDS.convert(patience), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            isStuck = true;
            return Finding.of(Status.UNFINISHED, "no answer after " + patience.toSeconds() + " s")
                    .after(Long.MAX_VALUE);
        } catch (ExecutionException e) {
            return Finding.of(Status.WRONG, "threw " + e.getCause());
        }
    }

    private static Finding timed(Callable<Finding> trial) throws Exception {
        long start = System.nanoTime();
        Finding finding;
        try {
            finding = trial.call();
        } catch (GaveUpException e) {
            boolean isRefused = e.reason() == GaveUpException.Reason.REFUSED;
            finding = Finding.of(isRefused ? Status.REFUSED : Status.UNFINISHED, String.valueOf(e.getMessage()));
        } catch (NoSuchMethodError e) {
            if (!String.valueOf(e.getMessage()).contains("Packer.withFit")) {
                throw e;
            }
            finding = Finding.of(Status.REFUSED, "that build has no rules for a packing");
        } catch (OutOfMemoryError e) {
            finding = Finding.of(Status.UNFINISHED, "it ran out of memory");
        }
        return finding.after(System.nanoTime() - start);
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
