package dev.archery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.benchmarks.entrant.BoardCheck;
import dev.archery.benchmarks.entrant.ClassCheck;
import dev.archery.benchmarks.entrant.CrossCheck;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding;
import dev.archery.benchmarks.entrant.Peer;
import dev.archery.benchmarks.workload.BoardClass;
import dev.archery.benchmarks.workload.BoardClasses;
import dev.archery.testkit.Items;
import dev.archery.testkit.NamedBoard;
import dev.archery.testkit.Reference;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class CrossCheckTest {
    private static final Duration AMPLE = Duration.ofDays(1);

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

    /** Is right but for one of the boards that every entrant tries. */
    public static final class CarelessOnce implements Strategy {
        private static final Contest FOURTH =
                NamedBoard.parse("uncorrelated:12@4").items().contest();

        @Override
        public String id() {
            return "careless";
        }

        @Override
        public Outcome solve(Contest contest) {
            return (contest.equals(FOURTH) ? new Careless() : Reference.plain()).solve(contest);
        }
    }

    /** Gives up on two items, which make three rings. */
    public static final class Picky implements Strategy {
        @Override
        public String id() {
            return "picky";
        }

        @Override
        public Outcome solve(Contest contest) {
            if (contest.rings() == 3) {
                throw new GaveUpException(GaveUpException.Reason.MEMORY, "not this one");
            }
            return Reference.plain().solve(contest);
        }
    }

    public static final class TellsItsHeap implements Strategy {
        @Override
        public String id() {
            return "heap";
        }

        @Override
        public Outcome solve(Contest contest) {
            throw new IllegalStateException("a heap of " + (Runtime.getRuntime().maxMemory() >> 20) + " MB");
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
                    List<Items.Item> items = IntStream.range(0, profits.length)
                            .mapToObj(item -> new Items.Item(profits[item], weights[item], 1))
                            .toList();
                    long[] shots = Reference.plain()
                            .solve(new Items(items, capacity).contest())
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

    private String run(int status, Class<?> plugIn, Class<?> main, String... args) throws Exception {
        return run(status, List.of(), plugIn, main, args);
    }

    private String run(int status, List<String> options, Class<?> plugIn, Class<?> main, String... args)
            throws Exception {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Strategy.class.getName()), plugIn.getName());
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path") + File.pathSeparator + folder,
                main.getName()));
        command.addAll(1, options);
        command.addAll(List.of(args));
        Process run = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(run.waitFor()).as(output).isEqualTo(status);
        return output;
    }

    @Test
    void aWrongPlugInFailsJmhBeforeAnythingIsTimed() throws Exception {
        assertThat(run(1, Careless.class, JmhMain.class, "ClassicBenchmark", "-p", "entrant=dp,careless"))
                .contains("careless disagrees with the reference on n=")
                .doesNotContain("Iteration");
    }

    @Test
    void aWrongPlugInFailsTheSuiteAndTopsThePage() throws Exception {
        Path page = folder.resolve("page.html");

        // Only the careless plug-in is named, so the baseline and dp passed.
        assertThat(run(
                        1,
                        Careless.class,
                        SuiteMain.class,
                        "strategy=dp",
                        "strategy=careless",
                        "board=classic",
                        "report=" + page))
                .containsOnlyOnce("disagrees")
                .doesNotContain("Timing");
        assertThat(page).content().contains("careless disagrees").doesNotContain("<table>", "class=\"AGREED");
    }

    @Test
    void aSecondRunIsRefusedWhileOneHoldsTheLock() throws Exception {
        try (FileChannel first =
                FileChannel.open(folder.resolve("jmh.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            first.lock();

            assertThat(run(2, Careless.class, SuiteMain.class, "board=classic"))
                    .contains("another benchmark is running")
                    .doesNotContain("Cross-checking");
        }
    }

    private static List<ClassCheck> check(List<String> names, Duration limit, String... ids) throws Exception {
        Map<BoardClass, List<Entrant>> fields = new LinkedHashMap<>();
        BoardClasses.named(names)
                .forEach(boards ->
                        fields.put(boards, Stream.of(ids).map(Entrant::of).toList()));
        CrossCheck crossCheck = new CrossCheck(limit, step -> {});
        List<ClassCheck> checks = crossCheck.askEntrants(fields);
        crossCheck.confirm(checks);
        return checks;
    }

    private static Finding first(ClassCheck check, String id) {
        return check.findings(Entrant.of(id)).get(0);
    }

    @Tag("thorough")
    @Test
    void aPeerThatHangsOrAbortsCostsOnlyItsOwnRow() throws Exception {
        // Only the peer that hangs has a short limit, so no slow machine can change the outcome.
        ClassCheck hung = check(List.of("uncorrelated:10@1"), Duration.ofMillis(1), "hangs")
                .get(0);
        List<ClassCheck> checks = check(List.of("uncorrelated:10", "subset-sum:5@1"), AMPLE, "aborts");

        assertThat(first(hung, "hangs").detail()).isEqualTo("no answer after 1 s");
        assertThat(first(checks.get(0), "aborts").detail()).isEqualTo("its process ended with status 134");
        assertThat(checks)
                .map(ClassCheck::summary)
                .containsExactly(
                        "Solved by no entrant: 5 boards.",
                        "Agreed: 1 board. Proofs: aborts (on the optimum), the reference.");
    }

    @Tag("thorough")
    @Test
    void autoIsNoWitnessForTheStrategyThatItRan() throws Exception {
        List<String> large = List.of("uncorrelated:100:10000000@1", "pack:uncorrelated:100:10000000@1");

        assertThat(check(large, AMPLE, "dp", "auto"))
                .map(ClassCheck::summary)
                .containsOnly("Agreed: 1 board. Proofs: dp, bitmask.");
    }

    @Test
    void aPlugInThatIsWrongOnOneBoardOfAClassIsCaught() throws Exception {
        assertThat(run(1, CarelessOnce.class, SuiteMain.class, "strategy=careless", "board=uncorrelated:12"))
                .contains("uncorrelated:12@4: careless found")
                .doesNotContain("Timing");
    }

    @Tag("thorough")
    @Test
    void aPlugInThatGivesUpOnOneBoardIsTimedOnTheOthersAndRankedLower() throws Exception {
        List<String> arguments = new ArrayList<>(List.of("strategy=picky", "strategy=dp", "limit=" + AMPLE));
        for (int items = 1; items <= 3; items++) {
            Path file = Files.writeString(folder.resolve("list" + items), items + " 5\n" + "4 3\n".repeat(items));
            arguments.add("board=file:" + file);
        }

        assertThat(run(0, Picky.class, SuiteMain.class, arguments.toArray(String[]::new))
                        .replaceAll(" +", " "))
                .containsSubsequence(
                        "Ranking over 1 class",
                        "dp 100%",
                        "picky 66.6%",
                        "dp 3 of 3",
                        "picky 2 of 3 >",
                        "list2 unfinished: not this one",
                        "Best: dp.")
                .containsPattern("list2 \\S+ \\S+ unsolved");
    }

    @Test
    void aSmallerHeapReachesTheChildren() throws Exception {
        String output =
                run(1, List.of("-Xmx64m"), TellsItsHeap.class, SuiteMain.class, "strategy=heap", "board=circle:5@1");

        assertThat(output).containsPattern("a heap of 6\\d MB");
    }

    @Test
    void aMissedPublishedOptimumIsADisagreement() throws Exception {
        Files.writeString(folder.resolve("right"), "3 5\r\n4 1\r\n5 4\r\n3 2\r\n1 1 0\r\n");
        Files.writeString(folder.resolve("wrong"), "3 5\n4 1\n5 4\n3 2\n1 0 1\n");

        assertThat(check(List.of("file:" + folder), AMPLE, "dp"))
                .flatMap(ClassCheck::faults)
                .containsExactly(
                        "wrong: dp found 9, but the published optimum is 7",
                        "wrong: plain-reference found 9, but the published optimum is 7");
    }

    @Test
    void aMissingFileIsCalledMissing() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BoardClass.parse("file:" + folder.resolve("gone")))
                .withMessageStartingWith("there is no file or folder");
    }

    @Test
    void jmhDoesNotTimeANamedEntrantThatSolvedNothing() throws Exception {
        Path file = Files.writeString(folder.resolve("two"), "2 5\n4 3\n4 3\n");

        assertThat(run(
                        2,
                        Picky.class,
                        JmhMain.class,
                        "BoardBenchmark",
                        "-p",
                        "solver=picky",
                        "-p",
                        "board=file:" + file))
                .contains("picky solved 0 of 1 boards, so it cannot be timed: not this one");
    }

    @Test
    void aFileThatCannotBeReadIsNamedWithTheCause() throws IOException {
        Files.writeString(folder.resolve("torn"), "1 5\n4 1.5\n");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> BoardClass.parse("file:" + folder))
                .withMessageContainingAll("torn", "'1.5' is not a whole number");
    }

    private static List<String> faults(Finding.Status status, long profit, long bound, Long tieBreak) {
        Map<Entrant, Finding> row = Map.of(
                Entrant.of("dp"), ReportTest.finding(Finding.Status.PROVED, new Finding.Answer("dp", "", 7, 7, 1L, 0)),
                Entrant.of("mine"),
                        ReportTest.finding(status, new Finding.Answer("mine", "", profit, bound, tieBreak, 0)));
        return new BoardCheck(BoardClass.parse("identical:9@1").boards().get(0), row, Map.of(), Map.of()).faults();
    }

    @Test
    void strategiesMustAgreeOnTiesButPeersNeedNot() {
        assertThat(faults(Finding.Status.PROVED, 7, 7, 2L))
                .containsExactly("identical:9@1: dp and mine break a tie differently");
        assertThat(faults(Finding.Status.PROVED, 7, 7, null)).isEmpty();
    }

    @Test
    void aHeuristicMayFallShortButNeitherBeatAProofNorGiveAFalseBound() {
        assertThat(faults(Finding.Status.GUESSED, 5, 9, 2L)).isEmpty();
        assertThat(faults(Finding.Status.GUESSED, 8, 9, 2L))
                .containsExactly("identical:9@1: dp found 7, but mine found 8");
        assertThat(faults(Finding.Status.GUESSED, 5, 6, 2L))
                .containsExactly("identical:9@1: mine gave the bound 6, but dp found 7");
    }

    @Test
    void twoStrategiesThatOweTheirProofToOneMethodAreOneWitness() {
        Function<String, Finding> proof = id ->
                ReportTest.finding(Finding.Status.PROVED, new Finding.Answer(id, "the greedy bound", 7, 7, 1L, 0));
        Map<Entrant, Finding> row =
                Map.of(Entrant.of("dp"), proof.apply("dp"), Entrant.of("mine"), proof.apply("mine"));

        assertThat(new BoardCheck(BoardClass.parse("identical:9@1").boards().get(0), row, Map.of(), Map.of()).level())
                .isEqualTo(BoardCheck.Level.NOT_CHECKED);
    }
}
