package dev.archery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.testkit.Family;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small heaps, hard boards, and streams that end or wait. */
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsIT {
    private static final String ROW = "{\"info\":[2,1,1,1,0,0,0,0,0,0,0]}";
    private static final String ANSWER = "[0,2,2,0,1,0,0,0,0,0,0]";

    @TempDir
    Path folder;

    private Run solve(String heap, String input, String... options) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("input"), input);
        // G1 does not move large arrays, so whether one more fits would depend on where the others happen to lie.
        List<String> args = new ArrayList<>(List.of("-Xmx" + heap, "-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError"));
        args.addAll(List.of("-jar", Jvm.JAR, "solve", "--input", "input"));
        args.addAll(List.of(options));
        return new Jvm(folder).run(args.toArray(String[]::new));
    }

    private static long[] hardCosts(int rings) {
        return new Random(3).longs(rings, 500_000_000_000L, 1_000_000_000_000L).toArray();
    }

    /** Subset sum with huge numbers: no bound helps, and no two sets cost the same. */
    private static String hardBoard(int rings) {
        long[] costs = hardCosts(rings);
        return json(
                costs,
                Arrays.stream(costs).map(cost -> cost - 1).toArray(),
                Arrays.stream(costs).sum() / 2);
    }

    private static String json(long[] values, long[] hits, long arrows) {
        return "{\"values\":" + Arrays.toString(values) + ",\"info\":" + Arrays.toString(hits) + ",\"arrows\":" + arrows
                + "}\n";
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "dfs", "dp", "bitmask"})
    void aTimeOutFailsOnlyItsOwnRow(String strategy) throws Exception {
        // The second row is bad, since one that has to be solved would have to be solved in time.
        Run run = solve("4g", hardBoard(90) + "{}", "--strategy", strategy, "--timeout", "0.1");
        assertThat(run.lines().get(0))
                .contains("line 1: gave up: the time limit of 0.1 s ran out; try a longer", "--best-effort");
        assertThat(run.lines().get(1)).startsWith("error: line 2: ");
        assertThat(run.err()).contains("1 bad, 1 given up");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dp", "bitmask"})
    void aStrategyGivesUpBeforeItOutgrowsTheHeapAndBadInputOutranksThat(String strategy) throws Exception {
        Run run = solve("48m", hardBoard(62) + "{}", "--strategy", strategy);

        assertThat(run.lines().get(0)).contains("needs more memory", "-Xmx");
        assertThat(run.status()).isEqualTo(2);
    }

    /** The gains lie on two lines, so a bound that needs no memory is left when the searches have run out of it. */
    @Test
    void dpGivesUpWhenOnlyABoundIsLeft() throws Exception {
        long[] costs = hardCosts(80);
        Arrays.setAll(costs, ring -> costs[ring] / 200 * 100 + (ring == 1 ? 1 : 0));
        long[] values = new long[costs.length];
        Arrays.setAll(values, ring -> costs[ring] + (ring % 10 == 0 ? 1_000 : 0));
        long[] hits = Arrays.stream(costs).map(cost -> cost - 1).toArray();
        long arrows = Arrays.stream(costs).sum() / 200 * 100 + 57;

        assertThat(solve("32m", json(values, hits, arrows), "--strategy", "dp").out())
                .contains("needs more memory");
    }

    /** There is no time limit, so only a strategy that needs little memory can have answered. */
    @Test
    void autoGoesOnToAStrategyThatNeedsLessMemory() throws Exception {
        Contest groups = Family.HALVING_GROUPS.board(100, 1_000_000, 1);
        String board = json(
                IntStream.range(0, groups.rings()).mapToLong(groups::value).toArray(),
                IntStream.range(0, groups.rings()).mapToLong(groups::hits).toArray(),
                groups.arrows());
        assertThat(solve("16m", board, "--strategy", "dp").out()).contains("needs more memory");
        // Two rivals may reserve the same last megabytes. One then gets an OutOfMemoryError, and must recover from it.
        Run auto = new Jvm(folder).run("-Xmx16m", "-jar", Jvm.JAR, "solve", "--input", "input", "--format", "json");
        assertThat(auto.out()).contains("\"wins\"").doesNotContain("\"dp\"");
    }

    @Test
    void aProgramThatHoldsMostOfTheHeapCanStillSolve() throws Exception {
        Files.writeString(folder.resolve("Host.java"), """
                import dev.archery.*;

                class Host {
                    static final byte[][] HELD = new byte[1_900][100_000];

                    public static void main(String[] args) {
                        Contest board = dev.archery.testkit.Family.UNCORRELATED.board(40_000, 1_000, 1);
                        Strategy auto = Strategies.load().get("auto");
                        System.out.println(auto.attempt(board, java.time.Duration.ofDays(1)).isProved());
                    }
                }
                """);
        new Jvm(folder).run("-Xmx256m", "-cp", Jvm.JAR, "Host.java").prints("true");
    }

    @Tag("thorough")
    @ParameterizedTest
    @ValueSource(strings = {"2,1,1,1,0,0,0,0,0,0,0,%s", "{\"x\":1,\"info\":[2,1,1,1,0,0,0,0,0,0,0],\"n\":\"5%s\"}"})
    void aLineThatIsTooLargeForTheHeapCostsOnlyItsRow(String form) throws Exception {
        String small = form.formatted("") + "\n";
        Files.writeString(folder.resolve("input"), small + form.formatted(" ".repeat(30_000_000)) + "\n" + small);
        Run run = new Jvm(folder).run("-Xmx32m", "-jar", Jvm.JAR, "solve", "--input", "input");
        assertThat(run.lines()).hasSize(3).startsWith(ANSWER).endsWith(ANSWER);
        assertThat(run.lines().get(1)).contains("line 2: gave up: the row does not fit in the heap");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void bestEffortGivesAPlacementAndABoundWhereMemoryRunsOut() throws Exception {
        Run run = solve("48m", hardBoard(62) + ROW, "--strategy", "dp", "--best-effort", "--format", "csv");
        assertThat(run.lines()).hasSize(3);
        assertThat(run.lines().get(0)).isEqualTo("line,wins,margin,shots,error,proved,bound");
        // Every ring gains 2 for each arrow, so the greedy bound is to spend them all, and half of the costs fit.
        long bound = -(Arrays.stream(hardCosts(62)).sum() % 2);
        assertThat(run.lines().get(1)).matches("1,false,-\\d{1,9},\"\\[[\\d,]+]\",,false," + bound);
        assertThat(run.lines().get(2)).isEqualTo("2,true,6,\"" + ANSWER + "\",,true,6");
        assertThat(run.status()).isZero();
    }

    @Tag("thorough")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"info\":[#],\"values\":[#]}",
                "info,values\n\"#\",\"#\"",
                "info\tvalues\n[#]\t[#]",
                "info,values\n[#],[#]"
            })
    void theLargestBoardFitsASmallHeap(String form) throws Exception {
        String numbers = String.join(", ", Collections.nCopies(1_000_000, "1000000000000"));

        Run run = solve("256m", form.replace("#", numbers), "--format", "csv");

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.lines().get(1).substring(0, 50)).contains(",true,999998000000000000,\"[0,1000000000001,");
    }

    @Tag("thorough")
    @Test
    void aLineThatIsTooLongCostsOnlyItsOwnRow() throws Exception {
        Run run = solve("256m", "1," + "7".repeat(50_000_000) + "\n" + ROW);

        assertThat(run.lines())
                .containsExactly("error: line 1: the line is longer than the limit of 50,000,000 characters", ANSWER);
    }

    @Tag("thorough")
    @Test
    void aMillionItemsFitASmallHeapAndASmallerOneRefusesThem() throws Exception {
        Files.write(
                folder.resolve("items"),
                IntStream.rangeClosed(0, 1_000_000)
                        .mapToObj(row -> row == 0 ? "name,weight,value" : "item " + row + ",2.50," + row + ".25")
                        .toList());

        Run run =
                new Jvm(folder).run("-Xmx256m", "-jar", Jvm.JAR, "pack", "items", "--capacity", "5", "--format", "csv");

        assertThat(run.lines()).as(run.err()).endsWith("total,,2,5.00,1999999.50,true,1999999.50");
        new Jvm(folder)
                .run("-Xmx64m", "-jar", Jvm.JAR, "pack", "items", "--capacity", "5")
                .failsWith(3, "the file does not fit in the heap");
    }

    @Test
    void aBatchLargerThanTheHeapStreams() throws Exception {
        Run run = solve("16m", "[" + (ROW + ",").repeat(600_000) + ROW + "]");

        assertThat(run.out().length()).as(run.err()).isEqualTo(600_001 * (ANSWER.length() + 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {ROW, "2,1,1,1,0,0,0,0,0,0,0"})
    void aWriterThatWaitsGetsItsAnswerAndAReaderThatLeavesEndsTheRunQuietly(String row) throws Exception {
        Process process =
                new Jvm(folder).java("-jar", Jvm.JAR, "solve", "--input", "-").start();
        try (Writer rows = process.outputWriter(UTF_8)) {
            try (BufferedReader answers = process.inputReader(UTF_8)) {
                rows.append(row).append('\r').flush();
                assertThat(answers.readLine()).isEqualTo(ANSWER);
            }
            rows.append(row).append('\n').flush();

            assertThat(Jvm.finish(process)).isZero();
        }
        assertThat(process.getErrorStream().readAllBytes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1\n", "x,\"[1]\"\n"})
    void evenTheShortestLineGetsItsAnswerAtOnce(String line) throws Exception {
        Process process = new Jvm(folder)
                .java("-jar", Jvm.JAR, "solve", "--input", "-", "--values", "7", "--arrows", "2")
                .start();
        try (Writer rows = process.outputWriter(UTF_8)) {
            rows.append(line).flush();
            assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("[2]");
        }
        assertThat(Jvm.finish(process)).isZero();
    }

    @Test
    void aPlainContestLoadsNeitherALambdaNorARegularExpression() throws Exception {
        Run run = new Jvm(folder).run("-verbose:class", "-jar", Jvm.JAR, "solve", "5", "2,1,1,1,0,0,0,0,0,0,0");
        assertThat(run.lines())
                .contains(ANSWER)
                .anyMatch(line -> line.contains("dev.archery.cli.Main"))
                .noneMatch(line -> line.matches(".*(dev\\.archery\\S*\\$Lambda|java\\.util\\.regex).*"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAnError() throws Exception {
        Process process = new Jvm(folder)
                .java("-jar", Jvm.JAR, "solve", "1,0,0,0,0,0,0,0,0,0,0")
                .redirectOutput(new File("/dev/full"))
                .start();

        assertThat(Jvm.finish(process)).isEqualTo(2);
        assertThat(process.errorReader(UTF_8).readLine()).startsWith("error: cannot write the results");
    }
}
