package dev.archery.cli;

import static dev.archery.cli.InputFormsTest.fill;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadRowsTest {
    private static final String ANSWER = "[0,2,2,0,1,0,0,0,0,0,0]";

    /** The causes that also get a note on standard error. */
    private static final Map<String, String> NOTES = Map.of(
            "row of totals", "has the cell 'Total', which marks a row of totals; if it is a contest, reword that cell",
            "13 cells, but the header has 12",
                    "may begin with the row's name, but its first cell was not taken for that; if the rows have names, give each column a name in the header");

    /** Puts the bad row first, in the middle and last, since a reader knows least at the start. */
    private static void costsOnlyItsOwnRow(String header, String good, String bad, String cause) {
        int first = header.isEmpty() ? 1 : 2;
        Run run = Run.batch(fill(header + String.join("\n", bad, good, bad, good, bad)));

        assertThat(run.lines()).hasSize(5);
        for (int row = 0; row < 5; row++) {
            assertThat(run.lines().get(row)).startsWith(row % 2 == 0 ? "error: line " + (first + row) + ": " : ANSWER);
        }
        assertThat(run.lines().get(2)).contains(cause);
        String note = NOTES.containsKey(cause) ? "line " + first + " " + NOTES.get(cause) + System.lineSeparator() : "";
        assertThat(run.err()).isEqualTo(note + "2 of 5 rows solved; 3 bad, 0 given up" + System.lineSeparator());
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
            not json                    | expected a JSON object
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
            Total,<A>                   | row of totals
            """)
    void inTables(String bad, String cause) {
        costsOnlyItsOwnRow("n,10,9,8,7,6,5,4,3,2,1,0\n", "5,<A>", bad, cause);
        assertThat(Run.batch(fill(String.join("\n", "5,<A>", bad, "5,<A>"))).lines())
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo(ANSWER),
                        second -> assertThat(second).startsWith("error: line 2: "),
                        third -> assertThat(third).isEqualTo(ANSWER));
    }

    @Test
    void aFirstRowThatMayHaveLostItsLastCellIsSolvedWithANote() {
        Run run = Run.batch("1,0,0,0,0,0,0,0,0,0,0,kim");
        run.prints("[-1]");
        assertThat(run.err()).contains("line 1 was read as the hits alone");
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
        costsOnlyItsOwnRow("", good, "{\"info\":[" + "9".repeat(100_000) + "]}", "limit of 100 digits");
        costsOnlyItsOwnRow("", "<A>", "9".repeat(100_000) + ",1", "limit of 100 digits");
    }

    @Test
    void inputWithNoContestIsNotSkippedSilently() {
        assertThat(Run.batch("hello").lines()).singleElement().asString().startsWith("error: line 1: ");
        assertThat(Run.batch(fill("[{\"info\":[<A>]},")).lines().get(1)).contains("array from line 1 is not closed");
        assertThat(Run.batch("").err()).contains("no contests");
        Run.batch(new byte[] {'P', 'K', 3, 4}).failsWith(2, "save the sheet as CSV");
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
            assertThat(run.err()).as(shown).doesNotContainPattern("error: (?!every row)");
            assertThat(run.lines())
                    .as(shown)
                    .allMatch(line -> line.matches("\\[-?[\\d,]+]|error: line \\d+: \\P{Cc}{8,300}"));
            assertThat(run.out()).as(shown).doesNotContain("Exception", "java.");
            // A message may quote a null from the input, but must not bring one of its own.
            if (!shown.contains("null")) {
                assertThat(run.out()).as(shown).doesNotContain("null");
            }
            assertThat(run.status()).as(shown).isEqualTo(run.out().contains("error:") ? 2 : 0);
        }
    }
}
