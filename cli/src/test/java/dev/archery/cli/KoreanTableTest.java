package dev.archery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Korean text does not shift the columns of an aligned table, however it was padded. */
class KoreanTableTest {
    private static final String[] ANSWERS = {"[0,2,2,0,1,0,0,0,0,0,0]", "[1,1,2,0,1,2,2,0,0,0,0]"};

    /** Aligns a table to the right, counting a syllable as 1 character, 2 columns or 3 bytes. */
    private static String printed(String form, int syllable, int firstWidth, int width) {
        return InputFormsTest.fill(form.replace("#", "10,9,8,7,6,5,4,3,2,1,0"))
                .lines()
                .map(row -> row.split(",", -1))
                .map(cells -> padded(cells[0], syllable, firstWidth)
                        + Arrays.stream(cells)
                                .skip(1)
                                .map(cell -> " " + padded(cell, syllable, width - 1))
                                .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
    }

    private static String padded(String cell, int syllable, int width) {
        int syllables = (cell.getBytes(UTF_8).length - cell.length()) / 2;
        return " ".repeat(Math.max(0, width - cell.length() - syllables * (syllable - 1))) + cell;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "번호,#,비고\n1,<A>,\n2,<B>,late",
                "이름,#,비고\nKim,<A>,\nLee,<B>,ok",
                "name,#,회차\nKim,<A>,1\n김민수,<B>,2",
                ",#,회차\n김민수,<A>,1\n허준,<B>,2",
                ",10점,9점,8점,7점,6점,5점,4점,3점,2점,1점,0점,비고\n0,<A>,\n1,<B>,ok"
            })
    void eachWayToPadGivesTheSameAnswers(String form) {
        for (int syllable = 1; syllable <= 3; syllable++) {
            for (int width = 7; width <= 8; width++) {
                Run.batch(printed(form, syllable, 10, width)).prints(ANSWERS);
            }
        }
    }

    /** Here the bytes that a Korean name has over its characters are just one column. */
    @Test
    void aRowThatAlsoFitsOneColumnOffIsReadAsItWasWritten() {
        Run.batch(printed("번호,#,비고\n1,<A>,\n2,<B>,ok", 3, 8, 4)).prints(ANSWERS);
        Run.batch(printed("name,#,round\nKim,<A>,1\n김민수,<B>,2", 3, 10, 6)).prints(ANSWERS);
    }

    @Test
    void aRowNameThatIsAlignedToTheLeftDoesNotTakeTheFirstHitWithIt() {
        Run.batch("""
                        10  9  8  7  6  5  4  3  2  1  0  round
                김민수  2   1  1  1  0  0  0  0  0  0  0  1
                이영희  0   0  1  2  0  1  1  1  1  1  1  2
                """).prints(ANSWERS);
    }

    @Test
    void aRowThatCouldBeReadInTwoWaysGetsOneNote() {
        assertThat(Run.batch(printed("이름,#,round\n,<A>,1\n,<B>,2", 2, 10, 6)).err())
                .startsWith("line 2 was split at its spaces")
                .hasLineCount(1);
    }
}
