package dev.archery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.benchmarks.entrant.BoardEntrant;
import dev.archery.benchmarks.entrant.CrossCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Peer;
import dev.archery.benchmarks.entrant.Probe;
import dev.archery.benchmarks.workload.Board;
import dev.archery.benchmarks.workload.Instance;
import dev.archery.benchmarks.workload.PisingerFile;
import dev.archery.testkit.Reference;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class CrossCheckTest {
    @TempDir
    Path folder;

    /** Puts every arrow on the first ring. */
    public static final class Careless implements Strategy {
        @Override
        public String id() {
            return "careless";
        }

        @Override
        public Outcome solve(Contest contest) {
            long[] shots = new long[contest.rings()];
            shots[0] = contest.arrows();
            return contest.score(shots);
        }
    }

    /** Registered among the test resources. One hangs and one aborts, each on one board only. */
    public static final class UnreliablePeers implements Peer.Provider {
        private record Unreliable(String name, int mostItems) implements Peer {
            @Override
            public Session start() {
                return (profits, weights, capacity) -> {
                    if (profits.length == 9 && name.equals("aborts")) {
                        Runtime.getRuntime().halt(134);
                    }
                    while (profits.length == 9) {
                        LockSupport.park();
                    }
                    long[] shots = Reference.plain()
                            .solve(new Instance(profits, weights, capacity).contest())
                            .shots();
                    boolean[] chosen = new boolean[profits.length];
                    for (int item = 0; item < chosen.length; item++) {
                        chosen[item] = shots[item] > 0;
                    }
                    return chosen;
                };
            }
        }

        @Override
        public List<Peer> peers() {
            return List.of(new Unreliable("hangs", 9), new Unreliable("aborts", 9));
        }
    }

    private String runWithACarelessPlugIn(Class<?> main, String... args) throws IOException, InterruptedException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Strategy.class.getName()), Careless.class.getName());
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path") + File.pathSeparator + folder,
                main.getName()));
        command.addAll(List.of(args));
        Process run = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(run.waitFor()).as(output).isEqualTo(1);
        return output;
    }

    @Test
    void aWrongPlugInFailsJmhBeforeAnythingIsTimed() throws Exception {
        assertThat(runWithACarelessPlugIn(JmhMain.class, "ClassicBenchmark", "-p", "entrant=dp,careless"))
                .contains("careless disagrees with the reference on n=")
                .doesNotContain("Iteration");
    }

    @Test
    void aWrongPlugInFailsTheSuiteAndTopsThePage() throws Exception {
        Path page = folder.resolve("page.html");

        // Only the careless plug-in is named, so the baseline and dp passed.
        assertThat(runWithACarelessPlugIn(SuiteMain.class, "strategy=dp", "strategy=careless", "report=" + page))
                .containsOnlyOnce("disagrees")
                .doesNotContain("Round");
        assertThat(page).content().contains("careless disagrees").doesNotContain("Ranking");
    }

    @Test
    void aPeerThatHangsOrAbortsCostsOnlyItsOwnRow() throws Exception {
        List<Board> boards = List.of(Board.parse("uncorrelated:10"), Board.parse("subset-sum:5"));
        // Only the peer that hangs has a short limit, so no slow machine can change the outcome.
        CrossCheck hung =
                CrossCheck.run(entrants("hangs"), boards.subList(0, 1), Duration.ofMillis(100), entrant -> {});
        assertThat(hung.unfinished()).containsEntry("hangs", List.of("uncorrelated:10 (over 100 ms)"));
        CrossCheck check = CrossCheck.run(entrants("dp", "aborts"), boards, Duration.ofDays(1), entrant -> {});
        assertThat(check.disagreements()).isEmpty();
        assertThat(check.finishers(boards.get(0))).isEqualTo(entrants("dp"));
        assertThat(check.finishers(boards.get(1))).isEqualTo(entrants("dp", "aborts"));
        assertThat(check.unfinished()).isEqualTo(Map.of("aborts", List.of("uncorrelated:10 (aborted)")));
    }

    static List<Entrant> entrants(String... names) {
        return Arrays.stream(names).map(BoardEntrant::named).map(Entrant::of).toList();
    }

    @Test
    void aMissedPublishedOptimumIsADisagreement() throws Exception {
        Files.writeString(folder.resolve("right"), "3 5\r\n4 1\r\n5 4\r\n3 2\r\n1 1 0\r\n");
        Files.writeString(folder.resolve("wrong"), "3 5\n4 1\n5 4\n3 2\n1 0 1\n");

        CrossCheck check =
                CrossCheck.run(entrants("dp"), PisingerFile.readAll(folder), Duration.ofDays(1), entrant -> {});

        assertThat(check.disagreements()).containsExactly("wrong: dp found [9], but the published optimum is 7");
    }

    @Test
    void aFileThatCannotBeReadIsNamedWithTheCause() throws IOException {
        Files.writeString(folder.resolve("torn"), "1 5\n4 1.5\n");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> PisingerFile.readAll(folder))
                .withMessageContainingAll("torn", "'1.5' is not a whole number");
    }

    @Test
    void strategiesMustAgreeOnTiesButPeersNeedNot() {
        Board board = Board.parse("identical:9");
        Map<Entrant, Probe.Result> row = new LinkedHashMap<>();
        for (String name : List.of("dp", "dfs", "hangs")) {
            row.put(
                    entrants(name).get(0),
                    new Probe.Result(Probe.Status.SOLVED, "", List.of(new Probe.Answer(7, row.size()))));
        }

        assertThat(new CrossCheck(Map.of(board, row)).disagreements())
                .containsExactly("identical:9: dfs and dp break a tie differently");
    }
}
