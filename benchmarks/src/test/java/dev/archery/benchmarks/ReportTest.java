package dev.archery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.entrant.CrossCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Probe;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Countdown;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.report.HtmlReport;
import dev.archery.benchmarks.report.Measurements;
import dev.archery.benchmarks.report.Origin;
import dev.archery.benchmarks.report.TextReport;
import dev.archery.benchmarks.workload.Board;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    private static final Entrant DP = Entrant.of("dp", false);
    private static final Entrant EARLIER = new Entrant("dp", "old.jar", false, true);

    private static Timing timing(Entrant entrant, double nanos) {
        List<Double> samples = List.of(0.9 * nanos, nanos, 1.1 * nanos);
        return new Timing(entrant, List.of(samples, samples, samples), 64, List.of());
    }

    private static Measurements results() {
        Board board = Board.parse("uncorrelated:1000");
        List<Entrant> entrants = new ArrayList<>(CrossCheckTest.entrants("auto", "dp", "dfs", "hangs"));
        entrants.add(EARLIER);
        Probe.Result slow = new Probe.Result(Probe.Status.UNFINISHED, "over <2> s", List.of());
        Timing unsteady = new Timing(entrants.get(3), List.of(List.of(40_000.0, 50_000.0, 60_000.0)), 0, List.of());
        return new Measurements(
                List.of(),
                new CrossCheck(Map.of(board, Map.of(entrants.get(2), slow))),
                entrants,
                List.of(timing(DP, 50), timing(Entrant.of(ClassicEntrant.TEXTBOOK, false), 8_000)),
                Map.of(
                        board,
                        List.of(timing(DP, 1_000), timing(entrants.get(0), 1_250), timing(EARLIER, 2_000), unsteady)),
                false);
    }

    @Test
    void theTablesGiveRatiosAndSpreadsAndMarkWhatIsUnsteady() {
        assertThat(TextReport.of(results()).replaceAll(" +", " "))
                .contains("dp 50.0 ns ~10% 64 B 160x")
                .contains(
                        "uncorrelated:1000 1.25 us ~10% 1.00 us ~10% unfinished 50.0 us ~20%? 2.00 us ~10% 1.25x 40.0x")
                .contains("uncorrelated:1000 dp 2.00 us ~10% 1.00 us ~10% 2.00x 2.00x to 2.00x faster");
    }

    private static String endOfASweep(List<Timing> timings) {
        Board board = Board.parse("prices:300");
        Probe.Result solved = new Probe.Result(Probe.Status.SOLVED, "", List.of());
        CrossCheck check = new CrossCheck(Map.of(board, Map.of(EARLIER, solved)));
        String text = TextReport.of(
                new Measurements(List.of(), check, List.of(DP, EARLIER), List.of(), Map.of(board, timings), true));
        return text.substring(text.indexOf("Slower or unfinished")).replaceAll(" +", " ");
    }

    @Test
    void aSweepEndsWithTheBoardsThatGotWorse() {
        Timing before = timing(EARLIER, 1_000);
        assertThat(endOfASweep(List.of(before, timing(DP, 3_000)))).contains("prices:300 dp 1.00 us 3.00 us");
        assertThat(endOfASweep(List.of(before))).contains("prices:300 dp solved unfinished");
        assertThat(endOfASweep(List.of(before, timing(DP, 1_200))))
                .contains("none")
                .doesNotContain("prices");
    }

    private static String page(Measurements results) throws IOException {
        return HtmlReport.of(results, new Origin("2026-12-26", "archery bench <x>", List.of("Archery: b.jar")));
    }

    @Test
    void thePageSaysWhereItCameFromAndSpellsOutEachTime() throws IOException {
        assertThat(page(results()))
                .contains("2026-12-26", "archery bench &lt;x&gt;", "Archery: b.jar")
                .contains(
                        "fastest</span> 1.00 µs<small>900 ns to 1.10 µs", "50.0 µs<small>unsteady: 40.0 µs to 60.0 µs")
                .doesNotContain("~", "fastest</span> 1.25 µs");
    }

    private static Measurements ofBoards(double slowDown, String... names) {
        Map<Board, List<Timing>> boards = new LinkedHashMap<>();
        for (String name : names) {
            boards.put(Board.parse(name), List.of(timing(EARLIER, 1_000), timing(DP, 1_000 * slowDown)));
        }
        return new Measurements(List.of(), new CrossCheck(Map.of()), List.of(DP, EARLIER), List.of(), boards, false);
    }

    @Test
    void oneSizeGetsBarsAndSeveralGetLines() throws IOException {
        assertThat(page(ofBoards(2, "circle:100")))
                .contains("Time for one call on circle:100")
                .doesNotContain("<img");
        assertThat(page(ofBoards(2, "circle:100", "circle:1000")))
                .contains("<img alt=\"circle\"")
                .doesNotContain("Time for one call on");
    }

    @Test
    void theScaleOfAChangeHasTicksAndReachesTheLargest() throws IOException {
        assertThat(page(ofBoards(256, "circle:100")))
                .containsSubsequence("<b style=\"left: 5.5", ">1/512<", ">1/8<", ">1x<", ">8x<", ">512x<");
    }

    @Test
    void theTimeToGoFollowsThePaceSoFar() {
        List<String> lines = new ArrayList<>();
        AtomicLong clock = new AtomicLong();
        Countdown countdown = new Countdown(90_000, clock::get, lines::add);
        countdown.begin("first", 10_000);
        clock.set(50_000);
        countdown.begin("second", 80_000);
        assertThat(lines).containsExactly("first (about 90 s to go)", "second (about 4 min to go)");
    }

    @Test
    void thePageHasProblemsFirstAndNeedsNoNetwork() throws IOException {
        assertThat(page(results()))
                .containsSubsequence(
                        "dfs did not finish", "over &lt;2&gt; s", "Is it faster now?", "Ranking", "Time for one")
                .doesNotContain("http:", "https:", "<script");
    }

    @ParameterizedTest
    @CsvSource({"1, no difference", "1.5, slower", "0.5, faster"})
    void aChangeIsToldFromNoiseThatHitsBothBuildsAlike(double slowDown, String verdict) {
        Random random = new Random(1);
        List<List<Double>> before = new ArrayList<>();
        List<List<Double>> after = new ArrayList<>();
        for (int round = 0; round < 6; round++) {
            List<Double> machine = random.doubles(7, 100, 300).boxed().toList();
            double luck = random.nextDouble(0.9, 1.1);
            before.add(machine);
            after.add(machine.stream().map(nanos -> nanos * luck * slowDown).toList());
        }
        assertThat(Change.of(new Timing(EARLIER, before, 0, List.of()), new Timing(DP, after, 0, List.of()))
                        .verdict())
                .isEqualTo(verdict);
    }
}
