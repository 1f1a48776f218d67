package dev.archery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.benchmarks.entrant.BoardCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding;
import dev.archery.benchmarks.entrant.Finding.Answer;
import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.report.HtmlReport;
import dev.archery.benchmarks.report.Measurements;
import dev.archery.benchmarks.report.Origin;
import dev.archery.benchmarks.report.TextReport;
import dev.archery.benchmarks.workload.Board;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    private static final Entrant DP = Entrant.of("dp");
    private static final Entrant EARLIER = new Entrant("dp", "old.jar", true);
    private static final Board BOARD = Board.parse("circle:100");
    private static final Finding PROVED = finding(Status.PROVED, new Answer("dp", "", 1_000, 1_000, 1L, 12_345));

    static Finding finding(Status status, Answer answer) {
        return new Finding(
                status, "the time <limit> ran out", answer, List.of(new Finding.Point(50_000_000, answer.profit())), 0);
    }

    private static Timing timing(double nanos) {
        return new Timing(nanos, nanos / 20, 64);
    }

    private static Measurements results(Map<Entrant, Finding> findings, Map<Entrant, Timing> timings, boolean isSweep) {
        return new Measurements(
                List.of(new BoardCheck(BOARD, findings, Map.of(), Map.of())),
                Map.of(BOARD, timings),
                List.of(),
                isSweep);
    }

    private static Measurements results(Timing ofDfs) {
        return results(
                Map.of(
                        DP,
                        PROVED,
                        Entrant.of("dfs"),
                        finding(Status.PROVED, new Answer("dfs", "", 1_000, 1_000, 1L, 0)),
                        Entrant.of("local"),
                        finding(Status.GUESSED, new Answer("local", "", 990, 1_100, 2L, 7)),
                        Entrant.of("slow"),
                        finding(Status.UNFINISHED, new Answer("", "", 900, 1_100, null, 99))),
                Map.of(DP, timing(1_000), Entrant.of("dfs"), ofDfs, Entrant.of("local"), timing(100)),
                false);
    }

    private static Measurements change(double slowDown, boolean isSweep) {
        return results(
                Map.of(DP, PROVED, EARLIER, PROVED),
                Map.of(DP, timing(1_000 * slowDown), EARLIER, timing(1_000)),
                isSweep);
    }

    private static String text(Measurements results) {
        return TextReport.of(results).replaceAll(" +", " ");
    }

    private static String page(Measurements results) throws IOException {
        return HtmlReport.of(results, new Origin("2026-12-26", "archery bench <x>", List.of("Archery: b.jar")));
    }

    @Test
    void aRowHasTheTimeTheStepsTheGapAndWhyItIsUnfinished() {
        assertThat(text(results(timing(2_000))))
                .containsSubsequence(
                        "local 100 ns +-5% 0.10x 7 a heuristic; gap 1%",
                        "dp 1.00 us +-5% 1.00x 12,345\n",
                        "dfs 2.00 us +-5% 2.00x -\n",
                        "slow - - 99 unfinished: the time <limit> ran out; gap 10%",
                        "Fastest: dp.");
    }

    @Test
    void noneIsFastestWhereTheIntervalsDoNotAllowIt() {
        assertThat(text(results(new Timing(2_000, 1_000, 0))))
                .contains("+-50% 2.00x - inconclusive", "Fastest: inconclusive among dp, dfs.");
    }

    @ParameterizedTest
    @CsvSource({
        "1000, 50, no difference",
        "1080, 10, no difference",
        "1500, 200, slower",
        "500, 50, faster",
        "1000, 400, inconclusive",
        "1200, 200, inconclusive",
        "300, 900, inconclusive"
    })
    void aVerdictNeedsIntervalsThatAllowIt(double nanos, double error, String verdict) {
        assertThat(Change.of(new Timing(1_000, 10, 0), new Timing(nanos, error, 0))
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aSweepEndsWithTheBoardsThatGotWorse() {
        Measurements unfinished =
                results(Map.of(EARLIER, PROVED, DP, Finding.of(Status.UNFINISHED, "full")), Map.of(), true);

        assertThat(text(change(4, true)))
                .contains("Slower or unfinished\n dp on circle:100 0.25x of its earlier speed");
        assertThat(text(change(1.05, true))).contains("Slower or unfinished\n none");
        assertThat(text(unfinished)).contains("dp on circle:100 unfinished: full");
    }

    @Test
    void thePageSaysWhereItCameFromAndNeedsNoNetwork() throws IOException {
        assertThat(page(results(timing(2_000))))
                .containsSubsequence(
                        "2026-12-26",
                        "archery bench &lt;x&gt;",
                        "Archery: b.jar",
                        "class=\"AGREED\"",
                        "1.00 µs ±5%",
                        "&lt;limit&gt;",
                        "alt=\"Gap over time on circle:100\"")
                .doesNotContain("http:", "https:", "<script");
    }

    @Test
    void thePageIsNotGreenWhereOneAlgorithmOnlyAgreesWithItself() throws IOException {
        assertThat(page(change(1, false))).contains("class=\"NOT_CHECKED\"").doesNotContain("class=\"AGREED\"");
    }

    @Test
    void theScaleOfAChangeHasTicksAndReachesTheLargest() throws IOException {
        assertThat(page(change(256, false)))
                .containsSubsequence("<b style=\"left: 5.5", ">1/512<", ">1/8<", ">1x<", ">8x<", ">512x<");
    }

    @Test
    void severalSizesOfAFamilyGetAChart() throws IOException {
        Map<Board, Map<Entrant, Timing>> timings =
                Map.of(BOARD, Map.of(DP, timing(1)), Board.parse("circle:1000"), Map.of(DP, timing(9)));
        List<BoardCheck> checks = timings.keySet().stream()
                .map(board -> new BoardCheck(board, Map.of(DP, PROVED), Map.of(), Map.of()))
                .toList();

        assertThat(page(new Measurements(checks, timings, List.of(), false))).contains("alt=\"circle:N\"");
    }
}
