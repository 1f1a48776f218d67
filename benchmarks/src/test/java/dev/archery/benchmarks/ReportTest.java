package dev.archery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.benchmarks.entrant.BoardCheck;
import dev.archery.benchmarks.entrant.ClassCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding;
import dev.archery.benchmarks.entrant.Finding.Answer;
import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.report.ClassResult;
import dev.archery.benchmarks.report.HtmlReport;
import dev.archery.benchmarks.report.Measurements;
import dev.archery.benchmarks.report.Origin;
import dev.archery.benchmarks.report.TextReport;
import dev.archery.benchmarks.workload.BoardClass;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    private static final Entrant AUTO = Entrant.of("auto");
    private static final Entrant DP = Entrant.of("dp");
    private static final Entrant DFS = Entrant.of("dfs");
    private static final Entrant EARLIER = new Entrant("dp", "old.jar", true);
    private static final double UNSOLVED = Double.NaN;

    /** One entrant's nanoseconds on the first boards of a class. Its forks are equal, slower and faster by the spread. */
    private record Row(Entrant entrant, double spread, Status status, List<Double> nanos) {
        Row spread(double other) {
            return new Row(entrant, other, status, nanos);
        }

        Finding finding(int board) {
            String id = entrant.id().equals("auto") ? "dp" : entrant.id();
            if (nanos.get(board).isNaN() && status == Status.PROVED) {
                return ReportTest.finding(Status.UNFINISHED, new Answer("", "", 900, 1_100, null, 99));
            }
            return ReportTest.finding(
                    status,
                    status == Status.PROVED
                            ? new Answer(id, "", 1_000, 1_000, 1L, 12_345 + board)
                            : new Answer(id, "", 990 - board, 1_100, 2L, 0));
        }

        Timing timing() {
            List<double[]> forks = Stream.of(1.0, spread, 1 / spread)
                    .map(factor ->
                            nanos.stream().mapToDouble(time -> time * factor).toArray())
                    .toList();
            return new Timing(forks, Duration.ofSeconds(1), 64);
        }
    }

    static Finding finding(Status status, Answer answer) {
        return new Finding(status, "the time <limit> ran out", answer, List.of(), 0);
    }

    private static Row row(Entrant entrant, double... nanos) {
        return new Row(
                entrant, 1.02, Status.PROVED, Arrays.stream(nanos).boxed().toList());
    }

    private static ClassResult result(String name, Row... rows) {
        BoardClass boardClass = BoardClass.parse(name);
        List<BoardCheck> boards = new ArrayList<>();
        Map<Entrant, Timing> timings = new LinkedHashMap<>();
        for (Row row : rows) {
            timings.put(row.entrant, row.timing());
            for (int board = 0; board < row.nanos.size(); board++) {
                if (board == boards.size()) {
                    boards.add(
                            new BoardCheck(boardClass.boards().get(board), new LinkedHashMap<>(), Map.of(), Map.of()));
                }
                boards.get(board).entrants().put(row.entrant, row.finding(board));
            }
        }
        return new ClassResult(new ClassCheck(boardClass, List.copyOf(timings.keySet()), boards), timings);
    }

    private static Measurements run(boolean isSweep, ClassResult... results) {
        return new Measurements(
                Stream.of(results).map(ClassResult::check).toList(), List.of(results), List.of(), isSweep);
    }

    private static String text(ClassResult... results) {
        return TextReport.of(run(false, results)).replaceAll(" +", " ");
    }

    private static String sweep(ClassResult result) {
        return TextReport.of(run(true, result)).replaceAll(" +", " ");
    }

    private static String page(ClassResult... results) throws IOException {
        return HtmlReport.of(
                run(false, results), new Origin("2026-12-26", "archery bench <x>", List.of("Archery: b.jar")));
    }

    private static ClassResult change(double slowDown) {
        return result("circle:100", row(DP, 1_000 * slowDown), row(EARLIER, 1_000));
    }

    @Test
    void aRowHasTheBoardsSolvedTheTypicalAndSlowestTimesTheStepsAndTheGap() {
        Row heuristic = new Row(Entrant.of("local"), 1.02, Status.GUESSED, List.of(100.0, 100.0, 100.0));

        assertThat(text(result(
                        "circle:100",
                        row(Entrant.of("slow"), UNSOLVED, UNSOLVED),
                        row(DP, 100, 10_200, 980),
                        heuristic)))
                .containsSubsequence(
                        "local 3 of 3 100 ns +-5% 0.10x 100 ns @1 - a heuristic; widest gap 1.2%",
                        "dp 3 of 3 1.00 us +-5% 1.00x 10.2 us @2 12,346\n",
                        "slow 0 of 2 - - unsolved 99 @1 unfinished: the time <limit> ran out; widest gap 10%",
                        "Best: dp.");
    }

    @Test
    void anUnsolvedBoardCountsAtTheLimitAndCostsThePlace() {
        assertThat(text(result("circle:100", row(DFS, 1, UNSOLVED, 1), row(DP, 8_000, 8_000, 8_000))))
                .containsSubsequence(
                        "dp 100% 1.00x 1",
                        "dfs 66.6% 0.1", "dp 3 of 3", "dfs 2 of 3 >1.00 us", "@2 unfinished", "Best: dp.");
    }

    @Test
    void entrantsAreComparedOnTheBoardsThatBothTried() {
        assertThat(text(result("circle:100", row(DFS, 2_000, 2_000), row(DP, 1_000, 1_000, 9e6, 9e6))))
                .containsSubsequence("dp 4 of 4", "dfs 2 of 2 2.00 us +-5% 2.00x", "Best: dp.");
    }

    @Test
    void stoppingBeforeAHardBoardDoesNotPay() {
        Row picky = row(DFS, 10, 10, 10, UNSOLVED);
        Row slow = row(Entrant.of("slow"), 1e8, 1e8);

        assertThat(text(result("circle:100", slow, picky, row(DP, 90, 90, 90, 90))))
                .containsSubsequence("dp 100%", "dfs 75%", "slow 100%", "dp 4 of 4", "dfs 3 of 4", "slow 2 of 2");
    }

    @Test
    void heuristicsAloneAreComparedWithEachOtherAndNothingSolvedHasNoRatio() {
        Row fast = new Row(Entrant.of("fast"), 1.02, Status.GUESSED, List.of(10.0));
        Row slow = new Row(Entrant.of("slow"), 1.02, Status.GUESSED, List.of(200.0));
        Row endless = new Row(Entrant.of("endless"), 1.02, Status.STOPPED, List.of(UNSOLVED));

        assertThat(text(result("circle:100", endless, slow, fast, row(DP, UNSOLVED))))
                .containsSubsequence(
                        "dp 0% - 0\n", "fast - 1.00x 0 a heuristic", "slow - 20.0x", "endless - - 0 a heuristic");
    }

    @Test
    void inconclusiveMeansThatTheyCannotBeRanked() {
        assertThat(text(result("circle:100", row(DP, 1_000), row(DFS, 536_000).spread(1.4))))
                .contains("+-131% 536x", "Best: dp.")
                .doesNotContain("inconclusive");
        assertThat(text(result("circle:100", row(DP, 1_000), row(DFS, 2_000).spread(1.4))))
                .contains("Best: inconclusive among dp, dfs.");
        assertThat(text(result("circle:100", row(DP, 1_000), row(DFS, 1_020))))
                .contains("Best: dp, dfs, with no difference.");
    }

    @Test
    void theReportOpensWithARankingAndTheDistanceOfAuto() throws IOException {
        ClassResult[] classes = {
            result("circle:10", row(DFS, 1_000, 1_000), row(AUTO, 4_000, 4_000), row(DP, 9_000, 9_000)),
            result("circle:1000", row(DFS, UNSOLVED, 1e9), row(AUTO, 1e5, 1e5), row(DP, 1e5, 1e5))
        };

        assertThat(text(classes))
                .startsWith("\nRanking over 2 classes")
                .containsSubsequence(
                        "auto 100% 2.00x 1",
                        "dp 100% 3.00x 1",
                        "dfs 75% 100x 1",
                        "circle:10 dfs 4.00x slower",
                        "circle:1000 dp 1.00x no difference");
        assertThat(page(classes))
                .containsSubsequence(
                        "Ranking over 2",
                        "alt=\"Performance profile\"",
                        "The best strategy",
                        "<h2>circle:10<",
                        "alt=\"circle:N\"");
    }

    @ParameterizedTest
    @CsvSource({
        "1000, 1.02, no difference",
        "1080, 1.001, no difference",
        "1500, 1.05, slower",
        "500, 1.05, faster",
        "1000, 1.2, inconclusive",
        "1200, 1.1, inconclusive",
        "300, 2, inconclusive"
    })
    void aVerdictNeedsAnIntervalThatAllowsIt(double nanos, double spread, String verdict) {
        assertThat(Change.of(
                                row(DP, 1_000).timing(),
                                row(DP, nanos).spread(spread).timing())
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aSweepEndsWithWhatGotWorse() {
        assertThat(sweep(change(4))).contains("Slower or unfinished\n dp on circle:100 0.25x of its earlier speed");
        assertThat(sweep(change(1.05))).contains("Slower or unfinished\n none");
        assertThat(sweep(result("circle:100", row(DP, 1, 1, 1, UNSOLVED), row(EARLIER, 1e6, 1e6, 1e6, 1e6))))
                .contains("1 more unsolved", "dp on circle:100@4 unfinished: the time")
                .doesNotContain("faster\n");
    }

    @Test
    void thePageSaysWhereItCameFromAndNeedsNoNetwork() throws IOException {
        assertThat(page(result("circle:100", row(DP, 1_000, 1_000), row(DFS, 2_000, 2_000), row(AUTO, UNSOLVED))))
                .containsSubsequence(
                        "2026-12-26",
                        "archery bench &lt;x&gt;",
                        "1.00 µs ±5%",
                        "&lt;limit&gt;",
                        "class=\"AGREED\"",
                        "Archery: b.jar")
                .doesNotContain("http:", "https:", "<script");
    }

    @Test
    void thePageIsNotGreenWhereOneAlgorithmOnlyAgreesWithItself() throws IOException {
        assertThat(page(result("circle:100", row(DP, 1_000), row(AUTO, 1_000), row(EARLIER, 1_000))))
                .contains("class=\"NOT_CHECKED\"")
                .doesNotContain("class=\"AGREED\"");
    }

    @Test
    void theScaleOfAChangeHasTicksAndReachesTheLargest() throws IOException {
        assertThat(page(change(256)))
                .containsSubsequence("<b style=\"left: 5.5", ">1/512<", ">1/8<", ">1x<", ">8x<", ">512x<");
    }

    @ParameterizedTest
    @CsvSource({"3000000, false", "300000000, true"})
    void aGapIsChartedOnlyIfItStillClosedOnceTheSearchWasWarm(long nanos, boolean isCharted) throws IOException {
        ClassResult result = result("circle:100", row(DP, 1_000), row(DFS, UNSOLVED));
        List<Finding.Point> trace =
                List.of(new Finding.Point(1, 800), new Finding.Point(nanos, 900), new Finding.Point(999_000_000, 900));
        result.check().boards().get(0).entrants().put(DFS, new Finding(Status.UNFINISHED, "", null, trace, 0));

        assertThat(page(result).contains("Gap over time on circle:100@1")).isEqualTo(isCharted);
    }
}
