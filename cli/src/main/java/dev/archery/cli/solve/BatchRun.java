package dev.archery.cli.solve;

import dev.archery.cli.input.Lines;
import dev.archery.cli.input.contest.Batch;
import dev.archery.cli.input.contest.Row;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.output.TerminalProgress;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.shared.InputFiles;
import dev.archery.cli.shared.Solver;
import dev.archery.knapsack.Puzzle;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Solves the rows of one input as they come. A row that fails gets its error in its place, and the rest go on. */
final class BatchRun {
    private final Terminal terminal;
    private final ContestSolver contestSolver;
    private final Supplier<Results> output;
    private long rows;
    private long bad;
    private long givenUp;
    private long bytesRead;
    private boolean hasAContest;

    /** What is wrong with every bad row so far, if that is one thing. */
    private @Nullable String sharedCause;

    BatchRun(Terminal terminal, ContestSolver contestSolver, Supplier<Results> output) {
        this.terminal = terminal;
        this.contestSolver = contestSolver;
        this.output = output;
    }

    int solveAll(Path input, Charset charset, Batch.Options options) throws InterruptedException {
        boolean standard = input.toString().equals("-");
        try (InputStream stream = new Watched(standard ? terminal.in() : InputFiles.open(input))) {
            long size = !standard && Files.isRegularFile(input) ? Files.size(input) : TerminalProgress.UNKNOWN;
            Batch batch = new Batch(new Lines(stream, charset), options);
            Results results = output.get();
            try (TerminalProgress progress = TerminalProgress.besideResults(terminal, "solving", size)) {
                for (Row row = batch.next(); row != null; row = batch.next()) {
                    solve(row, results);
                    progress.reach(size == TerminalProgress.UNKNOWN ? rows : bytesRead);
                }
            }
        } catch (IOException e) {
            throw Failure.usage("cannot read " + (standard ? "standard input" : input) + ": " + e.getMessage());
        }
        terminal.out().flush();
        if (sharedCause != null && bad == rows && rows > 1) {
            terminal.error("every row has the same fault: " + sharedCause);
        }
        if (bad + givenUp > 0) {
            terminal.note(String.format(
                    Locale.ROOT,
                    "%,d of %,d rows solved; %,d bad, %,d given up",
                    rows - bad - givenUp,
                    rows,
                    bad,
                    givenUp));
        } else if (rows == 0) {
            terminal.note("the input holds no contests");
        }
        if (!hasAContest && rows > 1) {
            terminal.note("if these are items with weights, as in a knapsack file, use 'archery pack'");
        }
        return bad > 0 ? Exit.BAD_INPUT : givenUp > 0 ? Exit.GAVE_UP : Exit.DONE;
    }

    private void solve(Row row, Results results) throws InterruptedException {
        rows++;
        if (row instanceof Row.Good good) {
            hasAContest = true;
            if (good.contest().rings() > 2 * Puzzle.RINGS) {
                // This one may take long, and the answers before it should not wait for it.
                terminal.out().flush();
            }
            try {
                givenUp += contestSolver.answer(good.contest(), answer -> results.solved(row.line(), answer)) ? 0 : 1;
            } catch (Failure e) {
                bad += e.status() == Exit.BAD_INPUT ? 1 : 0;
                givenUp += e.status() == Exit.BAD_INPUT ? 0 : 1;
                results.failed(row.line(), String.valueOf(e.getMessage()));
            }
        } else if (row instanceof Row.Bad failure) {
            bad++;
            sharedCause = rows == 1 || failure.cause().equals(sharedCause) ? failure.cause() : null;
            results.failed(row.line(), failure.cause());
        } else {
            givenUp++;
            results.failed(
                    row.line(),
                    "gave up: the row does not fit in the heap" + ((Row.TooLarge) row).loss() + "; "
                            + Solver.MORE_HEAP);
        }
    }

    /** Sends the answers so far before each wait for input, since whoever writes it may be waiting for them. */
    private final class Watched extends FilterInputStream {
        Watched(InputStream input) {
            super(input);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            terminal.out().flush();
            int count = super.read(buffer, offset, length);
            bytesRead += Math.max(count, 0);
            return count;
        }
    }
}
