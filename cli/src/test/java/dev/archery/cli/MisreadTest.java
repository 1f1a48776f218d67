package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.testkit.Contests;
import dev.archery.testkit.Reference;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as Python, pandas and spreadsheets write them must give the right answers or an error, and lose no row. */
class MisreadTest {
    private static final String[] ANSWERS = {"[0,2,2,0,1,0,0,0,0,0,0]", "[1,1,2,0,1,2,2,0,0,0,0]"};
    private static final String RISING = "0,1,2,3,4,5,6,7,8,9,10";
    private static final String VALUES = "10,9,8,7,6,5,4,3,2,1,0";

    private final Random random = new Random(13);

    private static Run solve(String form, String... options) {
        return Run.batch(InputFormsTest.fill(form), options);
    }

    static List<String> forms() {
        return List.of(
                "[[<A>],[<B>]]",
                "[\n  [5, [<A>]],\n  [9, [<B>]]\n]",
                VALUES.replaceAll("\\d+", "Hits [$0]") + "\n<A>\n<B>",
                "# " + VALUES + "\n<A>\n<B>",
                InputFormsTest.fill("# " + VALUES + "\n<A>\n<B>").replace(',', ' '),
                InputFormsTest.fill("#," + VALUES + "\n1,<A>\n2,<B>").replace(',', ' '),
                VALUES.replaceAll("\\d+", "[$0점]") + "\n<A>\n<B>",
                VALUES.replace(',', ' ') + InputFormsTest.fill("\n<A>\n<B>").replace(',', ' '),
                InputFormsTest.fill("<A>\n<B>")
                        .replaceAll("\\d", "$0.000000000000000000e+00")
                        .replace(',', ' '),
                InputFormsTest.fill("first <A>\nsecond <B>").replace(',', ' '),
                InputFormsTest.fill("player," + VALUES + "\nkim,<A>\nlee,<B>").replace(',', ' '),
                InputFormsTest.fill(VALUES.replaceAll("\\d+", "Ring $0") + "\n<A>\n<B>")
                        .replace(',', ' '),
                InputFormsTest.fill("#1,#2,#3,#4,#5,#6,#7,#8,#9,#10,#11\n<A>\n<B>")
                        .replace(',', ' '),
                "\"1\" \"2\" \"3\" \"4\" \"5\" \"6\" \"7\" \"8\" \"9\" \"10\" \"11\""
                        + InputFormsTest.fill("\n<A>\n<B>").replace(',', ' '),
                "\"Big\" results\n" + VALUES + "\n<A>\n<B>",
                "note,info\n\"\nlate\",[<A>]\nx,[<B>]",
                "info\t[<A>]\ninfo\t[<B>]",
                InputFormsTest.fill("| \"5\" | \"<A>\" |\n| \"9\" | \"<B>\" |")
                        .replaceAll("(\\d[\\d,]{9,})", "[$1]")
                        .replace(',', ';'),
                "[5, [<A>]]\n[9, [<B>]]",
                "5,[<A>],[<B>]\n9,[<B>],[<A>]",
                "{\"info\":[<A>]}\n\uFEFF{\"info\":[<B>]}",
                VALUES.replaceAll("\\d+", "[$0점]") + "\n<A>\n" + RISING.replaceAll("\\d+", "[$0점]")
                        + "\n1,1,1,1,1,1,0,2,1,0,0");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void eachGivesTheAnswersWithoutARemark(String form) {
        Run run = solve(form);
        run.prints(ANSWERS);
        assertThat(run.err()).isEmpty();
    }

    static List<String> formsThatCouldBeReadOtherwise() {
        return List.of(
                "name,0,1,10,2,3,4,5,6,7,8,9\nk,0,0,2,0,0,0,0,0,1,1,1\nk,1,1,0,1,1,1,1,0,2,1,0",
                VALUES + "\n<A>\n\uFEFF" + "0,1,10,2,3,4,5,6,7,8,9".replaceAll("\\d+", "\"$0\"")
                        + "\n1,1,0,1,1,1,1,0,2,1,0",
                RISING.replaceAll("\\d+", "column_$0") + "\n<A>\n<B>",
                RISING.replaceAll("\\d+", "X$0") + "\n<A>\n<B>",
                "# " + RISING + "\n0,0,0,0,0,0,0,1,1,1,2\n1,1,1,1,1,1,0,2,1,0,0",
                VALUES + "\n0,<A>\n1,<B>",
                InputFormsTest.fill(VALUES.replaceAll("\\d+", "\"$0점\"") + "\n\"1\",<A>\n\"2\",<B>")
                        .replace(',', ' '));
    }

    @ParameterizedTest
    @MethodSource("formsThatCouldBeReadOtherwise")
    void eachGivesTheAnswersAndSaysWhatItAssumed(String form) {
        Run run = solve(form);
        run.prints(ANSWERS);
        assertThat(run.err())
                .containsPattern("give --columns|taken for its name")
                .hasLineCount(1);
    }

    @Test
    void numbersThatCountFromZeroAreValuesWithARemarkUnlessPandasWroteThem() {
        Run bare = solve(RISING + "\n0,0,0,0,0,0,0,1,1,1,2");
        bare.prints(ANSWERS[0]);
        assertThat(bare.err()).contains("--columns").hasLineCount(1);
        solve(RISING + "\n<A>\n<B>", "--columns", "index").prints(ANSWERS);
        String pandas = "," + RISING + "\n0,<A>\n1,<B>";
        assertThat(solve(pandas).lines()).hasSize(2).allMatch(line -> line.contains("--columns index"));
        solve(pandas, "--columns", "index").prints(ANSWERS);
        solve("," + RISING + "\n0,0,0,0,0,0,0,0,1,1,1,2", "--columns", "value").prints(ANSWERS[0]);
    }

    @Test
    void noContestIsSkippedAsATitleOrAsAnAnswer() {
        assertThat(solve("round one: 2-1-1-1-0-0-0-0-0-0-0\n" + VALUES + "\n<B>")
                        .lines())
                .hasSize(2)
                .first()
                .asString()
                .startsWith("error: line 1");
        assertThat(Run.batch("kim\t5\nlee\t1", "--values", "7").lines()).hasSize(2);
        assertThat(solve("[<A>],[<B>]").lines()).singleElement().asString().contains("several lists");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[1]", "x,\"[1]\"", "(1)", "{1}", "[7]", "[0]", "n info[0]\n1 1", "n, hits_0, note\n7, 7.0, ok"})
    void oneNumberDoesNotMakeAHeader(String row) {
        Run.batch(row, "--values", "7", "--arrows", "9").prints("[9]");
    }

    @Test
    void aLineThatCouldBeAHeaderOrAContestGetsARemark() {
        Run indices = Run.batch("0,1,2\n2,0,1", "--values", "50,20,30");
        assertThat(indices.err()).contains("line 1 was taken for a contest; --columns index");
        Run.batch("0,1,2\n2,0,1", "--values", "50,20,30", "--columns", "index").prints("[3,0,0]");
        Run values = Run.batch("2,1,3\n0,2,1\n2,1,3", "--values", "1,2,3");
        assertThat(values.err()).contains("line 1 was taken for a header", "line 3 was taken for a header");
        assertThat(solve("name," + VALUES + "\nkim," + RISING).err()).contains("line 2 was taken for a header");
    }

    @Test
    void aStrayQuoteCostsOneRowAlsoAboveOtherQuotes() {
        List<String> lines = solve("<A>,\"open\n<A>,plain\n<B>,\"closed\"").lines();
        assertThat(lines).containsExactly("error: line 1: a quote is opened and not closed", ANSWERS[0], ANSWERS[1]);
        assertThat(solve("\"a \"title\n" + RISING + "\n0,0,0,0,0,0,0,1,1,1,2").lines())
                .hasSize(2)
                .endsWith(ANSWERS[0]);
    }

    @Test
    void namesInLettersThatTheDetectorDoesNotKnowCostNoRow() {
        Run.batch(InputFormsTest.fill("René,<A>\nZoë,<B>").getBytes(Charset.forName("windows-1252")))
                .prints(ANSWERS);
        String table = InputFormsTest.fill("이름,a,b,c,d,e,f,g,h,i,j,k\n똠뷁,<A>\n햏쀍,<B>");
        Run.batch(table.getBytes(Charset.forName("x-windows-949"))).prints(ANSWERS);
    }

    /** In CP949, 점 looks like an overlong UTF-8 character. Without it, the first 64 KB are ASCII. */
    @ParameterizedTest
    @CsvSource({"UTF-8, 점", "UTF-8, ''", "x-windows-949, 점", "x-windows-949, ''", "UTF-16LE, ''"})
    void aKoreanLabelOfTotalsIsReadAtTheEndOfALongFile(String encoding, String unit) {
        String header =
                "id,10,9,8,7,6,5,4,3,2,1,0,".replaceAll("(?<=\\d),", unit + ",").replaceFirst(",$", "\n");
        String table = InputFormsTest.fill(header + "p,<A>\n".repeat(3_000) + "합계,<B>\n");
        List<String> lines =
                Run.batch(table.getBytes(Charset.forName(encoding))).lines();
        assertThat(lines.subList(0, 3_000)).containsOnly(ANSWERS[0]);
        assertThat(lines.get(3_000)).startsWith("error: line 3002: this is a row of totals");
    }

    @ParameterizedTest
    @ValueSource(strings = {"# arrows", "# hits", "# values"})
    void aNumberSignDoesNotMakeAColumnAField(String name) {
        solve(name + "," + VALUES + "\n3,<A>\n3,<B>").prints(ANSWERS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"info[$0]", "index $0", "col$0"})
    void numbersThatAreNamedAsIndicesStayIndicesThoughTheyCountDown(String name) {
        Run run = solve(VALUES.replaceAll("\\d+", name) + "\n0,0,0,0,0,0,0,1,1,1,2");
        run.prints(ANSWERS[0]);
        assertThat(run.err()).contains("read as indices", "--columns value");
    }

    @Test
    void theFirstLabelOfTotalsIsNamed() {
        assertThat(solve("division," + VALUES + "\nAll,<A>\nall,<B>").err())
                .contains("line 2 has the cell 'All'")
                .doesNotContain("line 3");
    }

    @Test
    void inAnArrayEachElementThatIsNoContestGetsItsOwnError() {
        assertThat(solve("[{\"info\":[<A>]},null,7,{\"info\":[<B>]}]").lines())
                .hasSize(4)
                .endsWith(ANSWERS[1]);
        assertThat(solve("[\n{\"info\":[x]},\n{\"info\":[<B>]}\n]").lines())
                .hasSize(2)
                .endsWith(ANSWERS[1]);
    }

    @Test
    void brokenSyntaxInAnArrayOnOneLineSaysThatReadingStopped() {
        assertThat(solve("[{\"info\":[<A>]},{\"info\":\"x},{\"info\":[<B>]}]").lines())
                .hasSize(2)
                .last()
                .asString()
                .endsWith("reading stopped there");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"info\":[2,x,1]}",
                "{\"info\":[<A>],x}",
                "{\"n\":x}",
                "{\"info\":[2,0,",
                "{\"in",
                "{\"info\":",
                "{\"info\":[<A>]",
                "{\"info:[<A>]}",
                "{\"info\":[<A>]}[2,x,1]"
            })
    void brokenSyntaxBeforeAnotherContestOnItsLineSaysThatThisWasNotRead(String broken) {
        List<String> lines =
                solve(broken + " {\"info\":[<A>]}\n{\"info\":[<B>]}").lines();
        assertThat(lines).endsWith(ANSWERS[1]);
        assertThat(lines.get(lines.size() - 2)).endsWith("the rest of the line was not read");
    }

    @Test
    void anArrayThatIsCutOffSaysSoOnItsLastLine() {
        assertThat(solve("[\n{\"info\":[<A>]},\n{").lines())
                .endsWith("error: line 3: the array from line 1 is not closed");
    }

    /** Each file is one of many ways to write some known contests, perhaps with a row of sums under them. */
    @Test
    void anyFormGivesTheRightAnswersOrErrorsAndLosesNoRow() {
        int solved = 0;
        for (int trial = 0; trial < 1_500; trial++) {
            List<Contest> contests = random.ints(2 + random.nextInt(3), 0, 352_715)
                    .mapToObj(Contests.classic()::get)
                    .toList();
            boolean hasSums = trial % 3 == 0;
            String file = trial % 5 == 1 && !hasSums ? asJson(contests) : asTable(contests, hasSums);
            List<String> lines = Run.batch(file).lines();
            assertThat(lines).as(file).hasSize(contests.size() + (hasSums ? 1 : 0));
            for (int row = 0; row < lines.size(); row++) {
                if (!lines.get(row).startsWith("error: ")) {
                    assertThat(row).as(file).isLessThan(contests.size());
                    Outcome best = Reference.plain().solve(contests.get(row));
                    assertThat(lines.get(row))
                            .as(file)
                            .isEqualTo(
                                    best.wins() ? Arrays.toString(best.shots()).replace(" ", "") : "[-1]");
                    solved++;
                }
            }
        }
        assertThat(solved).as("errors must be the exception").isGreaterThan(3_800);
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String asJson(List<Contest> contests) {
        String shape = pick("{\"n\": N, \"info\": HITS}", "{\n  \"hits\": HITS\n}", "HITS", "[N, HITS]");
        boolean inArray = !shape.startsWith("{") || random.nextBoolean();
        return contests.stream()
                .map(contest -> shape.replace("N", "" + contest.arrows())
                        .replace(
                                "HITS",
                                IntStream.range(0, 11)
                                        .mapToObj(contest::hits)
                                        .toList()
                                        .toString()))
                .collect(Collectors.joining(
                        inArray ? pick(",", ",\n") : "\n", inArray ? pick("[", "[\n") : "", inArray ? "]" : ""));
    }

    private String asTable(List<Contest> contests, boolean hasSums) {
        String delimiter = pick(",", ";", "\t", " | ", " ", ", ");
        String quote = pick("", "", "\"");
        String label = pick("", "#", "#점", "Ring #", "hits_#", "_c#", "info[#]");
        boolean byIndex = label.matches(".*[_\\[].*");
        List<Integer> order = IntStream.range(0, 11).boxed().collect(Collectors.toCollection(ArrayList::new));
        if (!label.isEmpty() && !byIndex && random.nextBoolean()) {
            Collections.shuffle(order, random);
        }
        int labelColumn = hasSums || random.nextBoolean() ? (random.nextBoolean() ? 0 : 11) : -1;
        boolean hasIndex = !label.isEmpty() && random.nextInt(4) == 0;
        String notation = pick("", "", ".0", ".000000000000000000e+00");
        List<List<String>> rows = new ArrayList<>();
        if (!label.isEmpty()) {
            rows.add(row(
                    order,
                    ring -> label.replace("#", "" + (byIndex ? ring : 10 - ring))
                            .replace(" ", delimiter.equals(" ") ? "" : " "),
                    labelColumn,
                    "name",
                    hasIndex ? "id" : null));
        }
        for (Contest contest : contests) {
            rows.add(row(
                    order,
                    ring -> contest.hits(ring) + notation,
                    labelColumn,
                    pick("a", "둘째"),
                    hasIndex ? "" + rows.size() : null));
        }
        if (hasSums) {
            rows.add(row(
                    order,
                    ring -> contests.stream()
                                    .mapToLong(contest -> contest.hits(ring))
                                    .sum()
                            + notation,
                    labelColumn,
                    pick("All", "Total", "총합"),
                    hasIndex ? "99" : null));
        }
        return rows.stream()
                .map(cells -> cells.stream().map(cell -> quote + cell + quote).collect(Collectors.joining(delimiter)))
                .collect(Collectors.joining(pick("\n", "\r\n")));
    }

    private static List<String> row(
            List<Integer> order, IntFunction<String> cell, int labelColumn, String label, String index) {
        List<String> cells = order.stream().map(cell::apply).collect(Collectors.toCollection(ArrayList::new));
        if (labelColumn >= 0) {
            cells.add(labelColumn, label);
        }
        if (index != null) {
            cells.add(0, index);
        }
        return cells;
    }
}
