package dev.archery.cli.check;

import dev.archery.cli.output.Terminal;
import dev.archery.cli.output.TerminalProgress;
import dev.archery.cli.shared.Exit;
import dev.archery.judge.Judge;
import dev.archery.judge.Plan;
import dev.archery.judge.report.Checked;
import dev.archery.judge.report.Subject;
import dev.archery.judge.text.Text;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Verdict;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Checks one solution or several, and has them reported. */
record CheckRun(Terminal terminal, Plan plan, CheckReport report) {
    int files(List<String> names, Charset charset) throws IOException, InterruptedException {
        Solutions found = new Solutions(names, charset);
        if (names.size() == 1 && !new File(names.get(0)).isDirectory() && found.toRun.size() <= 1) {
            if (found.toRun.isEmpty()) {
                throw reported((Checked.Unusable) found.notRun.get(0));
            }
            return one(found.toRun.get(0));
        }
        return several(found);
    }

    /** A program that reads the report gets its row, and a person the error. */
    private UnusableException reported(Checked.Unusable row) {
        report.one(row, false);
        return new UnusableException("verbatim", row.error());
    }

    int one(Solution solution) throws IOException {
        Verdict verdict;
        try (TerminalProgress progress = TerminalProgress.of(
                terminal, "checking", plan.budget() == null ? plan.total() : TerminalProgress.UNKNOWN)) {
            verdict = Judge.check(solution.submission(), plan, new Judge.Listener() {
                @Override
                public void tried(int inputs) {
                    progress.reach(inputs);
                }

                @Override
                public void found(Counterexample counterexample) {
                    progress.makeWayFor(() -> report.early(solution.subject(), counterexample));
                }
            });
        } catch (UnusableException e) {
            throw reported(new Checked.Unusable(solution.subject(), e.text()));
        }
        Checked row = new Checked.Judged(solution.subject(), verdict);
        report.one(row, Thread.interrupted());
        return status(List.of(row));
    }

    /** The files share the cores: as many run at once as there are cores, each with its share of them. */
    private int several(Solutions found) throws InterruptedException {
        int atOnce = Math.max(1, Math.min(plan.lanes(), found.toRun.size()));
        Plan shared = plan.withLanes(plan.lanes() / atOnce);
        List<Checked> rows = Collections.synchronizedList(new ArrayList<>(found.notRun));
        ExecutorService threads = Executors.newFixedThreadPool(atOnce);
        found.toRun.forEach(solution -> threads.execute(() -> rows.add(check(solution, shared))));
        threads.shutdown();
        boolean interrupted = false;
        try (TerminalProgress progress =
                TerminalProgress.of(terminal, "files", found.toRun.size() + (long) found.notRun.size())) {
            while (!threads.awaitTermination(100, TimeUnit.MILLISECONDS)) {
                progress.reach(rows.size());
            }
        } catch (InterruptedException e) {
            interrupted = true;
            threads.shutdownNow();
            threads.awaitTermination(1, TimeUnit.MINUTES);
        }
        rows.sort(Comparator.comparing(
                Checked::subject, Comparator.comparing(Subject::file).thenComparing(Subject::line)));
        if (!rows.isEmpty() || report.isXml()) {
            report.several(rows, found.unrelated, interrupted);
        }
        if (found.toRun.isEmpty() && rows.stream().allMatch(Checked.Skipped.class::isInstance)) {
            throw new UnusableException("nothing");
        }
        return status(rows);
    }

    private static int status(List<Checked> rows) {
        if (rows.stream().anyMatch(Checked::isWrong)) {
            return Exit.WRONG;
        }
        return rows.stream().anyMatch(Checked::isError) ? Exit.BAD_INPUT : Exit.DONE;
    }

    private static Checked check(Solution solution, Plan plan) {
        try {
            return new Checked.Judged(
                    solution.subject(), Judge.check(solution.submission(), plan, Judge.Listener.NONE));
        } catch (UnusableException e) {
            return new Checked.Unusable(solution.subject(), e.text());
        } catch (IOException | RuntimeException e) {
            return new Checked.Unusable(solution.subject(), Text.of("error.run", String.valueOf(e.getMessage())));
        }
    }
}
