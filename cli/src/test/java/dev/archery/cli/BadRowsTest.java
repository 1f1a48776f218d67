package dev.archery.cli;

import static dev.archery.cli.InputFormsTest.fill;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadRowsTest {
    private static final String ANSWER = "[0,2,2,0,1,0,0,0,0,0,0]";

    /** Puts the bad row first, in the middle and last, since a reader knows least at the start. */
    private static void costsOnlyItsOwnRow(String header, String good, String bad, String cause) {
        int first = header.isEmpty() ? 1 : 2;
        Run run = Run.batch(fill(header + String.join("\n", bad, good, bad, good, bad)));

        assertThat(run.lines()).hasSize(5);
        for (int row = 0; row < 5; row++) {
            assertThat(run.lines().get(row)).startsWith(row % 2 == 0 ? "error: line " + (first + row) + ": " : ANSWER);
        }
        assertThat(run.lines().get(2)).contains(cause);
        assertThat(run.err()).isEqualTo("2 of 5 rows solved; 3 bad, 0 given up" + System.lineSeparator());
        assertThat(run.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"n":4,"info":[<A>]}        | n is 4, but the hits add up to 5
            {"n":5}                     | no info
            {"info":[<A>],"Info":[<A>]} | there twice
            {"info":[1.5]}              | info[0] is not a whole number
            {"info":[-1]}               | info[0] is negative
            {"info":[null]}             | info[0] is not a number
            {"info":[NaN]}              | info[0] is not a number: 'NaN'
            {"info":[1e999999999]}      | too large
            {"info":[1e-999999999]}     | not a whole number
            {"info":[1e99999999999]}    | too large
            {"info":7}                  | not a list
            {"info":[<A>]               | breaks off
            {"info":[2,1,               | breaks off
            {"info":                    | breaks off
            {"info                      | breaks off
            {"info":[2,1}               | invalid JSON
            {info:[<A>]}                | invalid JSON
            not json                    | invalid JSON: Unrecognized token 'not'
            null                        | expected a JSON object
            {"info":[<A>],"arrow":9}    | 'arrow' is unknown, but close to 'arrows'
            {"info":[<A>],"Valeus":[1]} | close to 'values'
            {"info":[<A>],"myArrows":9} | close to 'arrows'
            {"hit":[<A>]}               | close to 'hits'
            {"n":x} {"info":[<A>]}      | invalid JSON
            """)
    void inJson(String bad, String cause) {
        costsOnlyItsOwnRow("", "{\"info\":[<A>]}", bad, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            4,<A>                       | n is 4
            5,2,1,1,1,0,0,0,0,0,0,O     | cell 12 is not a number: 'O'
            5,2,1,1,1,0,0,0,0,0,0,      | cell 12 is missing
            6,2,1,1,1,0,0,0,0,0,0,      | cell 12 is missing
            5,2,1,1,1,,0,0,0,0,0,0      | cell 6 is missing
            5,2,1,1,0.5,0.5,0,0,0,0,0,0 | not a whole number
            5,3,1,1,1,-1,0,0,0,0,0,0    | negative
            5,2,1,1,1,0,0,0,0,0,0,0 0   | not a number
            5,2 1,1,1,0,0,0,0,0,0,0     | cell 2 is not a number
            5,<A>,7                     | 13 cells, but the header has 12
            5,"2,1,1,1,0,0,0,0,0,0,0    | quote
            Total,<A>                   | n is not a number: 'Total'
            """)
    void inTables(String bad, String cause) {
        costsOnlyItsOwnRow("n,10,9,8,7,6,5,4,3,2,1,0\n", "5,<A>", bad, cause);
        assertThat(Run.batch(fill(String.join("\n", "5,<A>", bad, "5,<A>"))).lines())
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo(ANSWER),
                        second -> assertThat(second).startsWith("error: line 2: "),
                        third -> assertThat(third).isEqualTo(ANSWER));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,0,0,0,0,0,0,0,0,0,0,O", "5,2,1,1,1,0,0,0,0,0,0,"})
    void aFirstRowThatMayHaveLostItsLastCellNeedsAHeader(String row) {
        assertThat(Run.batch(row).out()).contains("or n and the hits", "add a header");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name 10 9 8 7 6 5 4 3 2 1 0      | Ann 2 1 1 1 0 0 0 0 0 0 0 | Team 2 2 1 1 1 0 0 0 0 0 0 0 | save the table as CSV
            name 10 9 8 7 6 5 4 3 2 1 0      | Ann 2 1 1 1 0 0 0 0 0 0 0 | Bo 2   1 1 0 0 0 0 0 0 0     | save the table as CSV
            10,9,8,7,6,5,4,3,2,1,0,note      | <A>,fine                  | 1,<A>,                       | name every column
            name,10,9,8,7,6,5,4,3,2,1,0      | Ann,<A>                   | Bo,x,x,x,x,x,x,x,x,x,x,x     | not a number
            name,10,9,8,7,6,5,4,3,2,1,0      | Ann,<A>                   | Total:,<A>                   | marks a row of totals
            name,10,9,8,7,6,5,4,3,2,1,0      | Ann,<A>                   | 합 계 (전체),<A>             | marks a row of totals
            name,10,9,8,7,6,5,4,3,2,1,0      | Ann,<A>                   | 계,<A>                       | marks a row of totals
            name,10,9,8,7,6,5,4,3,2,1,0      | mean.py,<A>               | [Total],<A>                  | marks a row of totals
            """)
    void underAHeader(String header, String good, String bad, String cause) {
        costsOnlyItsOwnRow(header + "\n", good, bad, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ann,absent                       | there are no hits
            Ann Lee 2 1 1 1 0 0 0 0 0 0 0    | save the table as CSV
            1 2 1 1 1 0 0 0 0 0 0 late       | save the table as CSV
            [<A>],[<B>]                      | several lists
            5,[<A>],[10,9,8,7,6,5,4,3,2,1,0] | several lists
            """)
    void withoutAHeader(String bad, String cause) {
        costsOnlyItsOwnRow("", "<A>", bad, cause);
    }

    @ParameterizedTest
    @CsvSource({"All, UTF-8, 'All'", "1반 계, UTF-8, '1반 계'", "Class total, UTF-8, 'Class total'", "합계, MS949, --encoding"
    })
    void aNameThatMayBeALabelMarksTotalsIfTheNumbersAgree(String name, String encoding, String cause) {
        String table = fill("a,<A>\nb,<B>\n#,2,1,2,3,0,1,1,1,1,1,1\n".repeat(2) + "#,4,2,4,6,0,2,2,2,2,2,2\n#,<A>");

        List<String> lines = Run.batch(table.replace("#", name).getBytes(Charset.forName(encoding)))
                .lines();

        assertThat(lines).hasSize(8).endsWith(ANSWER);
        assertThat(List.of(lines.get(2), lines.get(5), lines.get(6)))
                .allMatch(line -> line.contains("marks a row of totals") && line.contains(cause));
    }

    @Test
    void aShortRowAboveTheHeaderIsNoTitle() {
        assertThat(Run.batch(fill("Kim,2,1,,\n10,9,8,7,6,5,4,3,2,1,0\n<A>")).lines())
                .hasSize(2)
                .endsWith(ANSWER);
    }

    @Test
    void aStrayQuoteCostsOneRowAlsoAboveOtherQuotes() {
        assertThat(Run.batch(fill("<A>,\"open\n<A>,plain\n<A>,\"closed\"")).lines())
                .containsExactly("error: line 1: a quote is opened and not closed", ANSWER, ANSWER);
    }

    @Test
    void inAnArrayEachElementThatIsNoContestGetsItsOwnError() {
        assertThat(Run.batch(fill("[{\"info\":[<B>]},null,7,{\"info\":[<A>]}]")).lines())
                .hasSize(4)
                .endsWith(ANSWER);
        assertThat(Run.batch(fill("[\n{\"info\":[x]},\n{\"info\":[<A>]}\n]")).lines())
                .hasSize(2)
                .endsWith(ANSWER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{\"info\":[<A>]},{\"info\":\"x},{\"info\":[<B>]}]",
                "{\"info\":[<A>]}\n{\n\"x\" 1,\n\"values\":\n[<B>]\n}"
            })
    void brokenJsonWithNoSafePlaceToGoOnSaysThatReadingStopped(String json) {
        assertThat(Run.batch(fill(json)).lines()).hasSize(2).last().asString().endsWith("reading stopped there");
    }

    @Test
    void aFaultOfTheWholeFileIsSaidOnceOnStandardError() {
        Run run = Run.batch("2,0,1\n1,1,1\n0,0,3");
        assertThat(run.lines()).hasSize(3).allMatch(line -> line.startsWith("error: line "));
        assertThat(run.err()).containsOnlyOnce("another board needs --values");
    }

    @Test
    void aRowThatLostACellIsNotReadAsOneWithoutN() {
        assertThat(Run.batch(fill("5,<A>\n5,2,1,1,1,0,0,0,0,0,0")).lines().get(1))
                .contains("a number is missing");
    }

    @Test
    void inputPastALimitIsRefusedBriefly() {
        String good = "{\"info\":[<A>]}";
        costsOnlyItsOwnRow("", good, "{\"x\":" + "[".repeat(100_000) + "}", "limit of 100");
        costsOnlyItsOwnRow("", good, "{\"x\":" + "[".repeat(100_000) + "]".repeat(100_000) + "}", "limit of 100");
        costsOnlyItsOwnRow("", good, "{\"info\":[" + "9".repeat(100_000) + "]}", "limit of 100 digits");
        costsOnlyItsOwnRow("", "<A>", "9".repeat(100_000) + ",1", "limit of 100 digits");
    }

    @Test
    void inputWithNoContestIsNotSkippedSilently() {
        assertThat(Run.batch("hello").lines()).singleElement().asString().startsWith("error: line 1: ");
        assertThat(Run.batch(fill("[{\"info\":[<A>]},")).lines().get(1)).contains("array from line 1 is not closed");
        assertThat(Run.batch("").err()).contains("no contests");
        Run.batch(new byte[] {'P', 'K', 3, 4}).failsWith(2, "save a workbook as CSV");
    }

    @Test
    void mangledInputGivesAnAnswerOrAClearError() {
        Random random = new Random(5);
        byte[] telling = "\"\"[]{}(),,;;\t\n\r|-.e09 :\\\0".getBytes(UTF_8);
        List<String> forms = InputFormsTest.forms();
        for (int trial = 0; trial < 2_500; trial++) {
            byte[] input = forms.get(trial % forms.size()).getBytes(UTF_8);
            for (int change = random.nextInt(6); change >= 0; change--) {
                input[random.nextInt(input.length)] =
                        random.nextInt(5) == 0 ? (byte) random.nextInt() : telling[random.nextInt(telling.length)];
            }
            input = random.nextInt(4) == 0 ? Arrays.copyOf(input, random.nextInt(input.length)) : input;

            Run run = Run.batch(input);

            String shown = new String(input, UTF_8);
            assertThat(run.err())
                    .as(shown)
                    .doesNotContainPattern(
                            "error: (?!every row|line \\d+: |cannot read standard input: it is not plain text)");
            assertThat(run.lines())
                    .as(shown)
                    .allMatch(line -> line.matches("\\[-?[\\d,]+]|error: line \\d+: \\P{Cc}{8,300}"));
            assertThat(run.out() + run.err()).as(shown).doesNotContain("Exception", "java.");
            // A message may quote a null from the input, but must not bring one of its own.
            if (!shown.contains("null")) {
                assertThat(run.out()).as(shown).doesNotContain("null");
            }
            assertThat(run.status()).as(shown).isEqualTo((run.out() + run.err()).contains("error:") ? 2 : 0);
        }
    }
}
