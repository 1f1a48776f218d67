package dev.archery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static Timing timing(String name, double nanos) {
        return new Timing(name, nanos, 0.9 * nanos, 1.1 * nanos, 64);
    }

    private static Results results() {
        Board board = Board.parse("uncorrelated:1000");
        List<Solver> solvers =
                List.of(Solver.named("auto"), Solver.named("dp"), Solver.named("dfs"), Solver.named("hangs"));
        Probe.Result slow = new Probe.Result(Probe.Status.UNFINISHED, "over <2> s", List.of());
        return new Results(
                List.of(),
                new CrossCheck(solvers, Map.of(board, Map.of(solvers.get(2), slow))),
                List.of(timing("dp", 50), timing(ClassicEntrant.TEXTBOOK, 8_000)),
                Map.of(board, List.of(timing("dp", 1_000), timing("auto", 1_250), timing("hangs", 50_000))));
    }

    @Test
    void theTablesGiveRatiosOfTheTimes() {
        assertThat(TextReport.of(results()).replaceAll(" +", " "))
                .contains("dp 50.0 ns 5.00 ns 64 B 160x")
                .contains("uncorrelated:1000 1.25 us 1.00 us unfinished 50.0 us 1.13 us to 1.38 us 1.25x 40.0x");
    }

    @Test
    void thePageHasProblemsFirstAndNeedsNoNetwork() throws IOException {
        assertThat(HtmlReport.of(results()))
                .containsSubsequence("dfs did not finish", "over &lt;2> s", "Ranking", "Time against rings")
                .doesNotContain("http:", "https:", "<script");
    }
}
