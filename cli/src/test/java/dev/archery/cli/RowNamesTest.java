package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Row names and aligned columns are read as R and pandas mean them, and tables that only look so lose no row. */
class RowNamesTest {
    private static final String[] ANSWERS = {"[0,2,2,0,1,0,0,0,0,0,0]", "[1,1,2,0,1,2,2,0,0,0,0]"};
    private static final String VALUES = "10,9,8,7,6,5,4,3,2,1,0";

    private static Run solve(String form) {
        return Run.batch(InputFormsTest.fill(form));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#\n<B>,check this\n<A>\n<B>",
                "name,#\n\"Kim, A\",<A>,5\nLee,<A>\nPark,<B>",
                "name\t#\nKim\t<A>\t5\nLee\t<A>\nPark\t<B>"
            })
    void aStrayCellInTheFirstRowIsNotTakenForRowNames(String form) {
        String table = InputFormsTest.fill(form.replace("#", VALUES));
        List<String> lines =
                solve(form.contains("\t") ? table.replace(',', '\t') : table).lines();
        assertThat(lines).hasSize(3).endsWith(ANSWERS);
        assertThat(lines.get(0)).startsWith("error: line 2: the row has");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"name\",#\n\"1\",\"kim\",<A>\n\"2\",\"lee\",<B>",
                "#,\"name\"\n\"7\",<A>,\"kim\"\n\"9\",<B>,\"lee\"",
                "#,\"note\"\n\"1\",<A>,\"\"\n\"2\",<B>,\"ok\"",
                "#,\"note\"\n\"1\",<A>,\n\"2\",<B>,",
                "\"name\",#\n\"a\",\"kim\",<A>\n\"b\",\"\",<B>",
                "\"id\",\"name\",#\n\"1\",7,\"kim\",<A>\n\"2\",8,\"lee\",<B>",
                "\"name\",#\n1,kim,<A>\n2,lee,<B>",
                "#\n\"7\",<A>\n\"9\",<B>"
            })
    void rowNamesAsRWritesThemAreReadWithAnyNumberAndBesideOtherColumns(String form) {
        String table = InputFormsTest.fill(form.replace("#", VALUES.replaceAll("\\d+", "\"$0\"")));
        for (String delimiter : List.of(" ", "\t", ",")) {
            // Between spaces, only quotes can show that a cell is empty.
            Run run =
                    solve((delimiter.equals(" ") ? table.replaceAll("(?m),$", ",NA") : table).replace(",", delimiter));
            run.prints(ANSWERS);
            assertThat(run.err()).contains("line 2 begins with a cell").hasLineCount(1);
        }
    }

    /** Prints a table as pandas does, with the index on the left and the other columns aligned to the right. */
    private static String printed(String form) {
        return InputFormsTest.fill(form.replace("#", VALUES))
                .lines()
                .map(row -> row.split(",", -1))
                .map(cells -> ("%-3s" + "%10s".repeat(cells.length - 1)).formatted((Object[]) cells))
                .collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",name,#\n0,kim,<A>\n1,lee,<B>",
                ",#\n5,<A>\n7,<B>",
                ",id,#\na b,1,<A>\nc,2,<B>",
                ",#,note\n0,<A>,ok\n1,<B>,",
                ",#,note1\n0,<A>,\n1,<B>,ok",
                ",#,note\n0,<A>,very good\n1,<B>,",
                ",name,#,round\n0,kim,<A>,1\n1,,<B>,2",
                ",team,#,note\n0,,<A>,\n1,,<B>,",
                ",name,#,round\n,Kim Minsu,<A>,1\n,Lee,<B>,2",
                ",name,#,round\n,kim,<A>,1\n,,<B>,2",
                ",team,#,note\n,X,<A>,ok\n,Team 2,<B>,"
            })
    void inAlignedColumnsACellBelongsToTheNameAboveIt(String form) {
        solve(printed(form)).prints(ANSWERS);
    }

    @Test
    void aNameThatIsAlignedToTheLeftDoesNotTakeTheFirstHitWithIt() {
        Run.batch("name  99  64  81 round\nkim 7   1   1   1", "--values", "99,64,81")
                .prints("[0,7,2]");
    }

    @Test
    void theLineWithTheNameOfAnIndexCostsNoOtherRow() {
        assertThat(solve(printed(",#,note\ngame,\n0,<A>,\n1,<B>,late")).lines())
                .containsExactly("error: line 2: the row has no numbers", ANSWERS[0], ANSWERS[1]);
    }

    @Test
    void aNoteOfTwoWordsIsNotTakenForASignOfAName() {
        String table = InputFormsTest.fill("name," + VALUES + ",note\nKim,Minsu,<A>,ok\nLee,<B>,2,misses");
        assertThat(solve(table.replace(',', ' ')).lines())
                .containsExactly(ANSWERS[0], "error: line 3: the row has 14 cells, but the header has 13");
    }

    @Test
    void aBlankHitInAlignedColumnsIsAnError() {
        assertThat(solve(printed(",#,round\n0,<A>,1\n1,0,0,1,,0,1,1,1,1,1,1,2")).lines())
                .containsExactly(ANSWERS[0], "error: line 3: cell 5 is missing");
    }

    @Test
    void aBlankHitIsBlamedEvenIfANameOfTwoWordsFillsUpTheRow() {
        assertThat(solve(printed(",name,#\n,Kim,<A>\n,Team A,2,1,,1,0,0,0,0,0,0,0"))
                        .lines())
                .containsExactly(ANSWERS[0], "error: line 3: cell 4 is missing");
    }

    @Test
    void aWideGapInATypedRowCostsOnlyANote() {
        Run run = Run.batch("""
                 10  9  8  7  6  5  4  3  2  1  0 note
                  2  1  1  1  0  0  0  0  0  0  0   ok
                  0  0  1  2     0  1  1  1  1  1  1 x
                """);
        run.prints(ANSWERS);
        assertThat(run.err()).startsWith("line 3 was split at its spaces").hasLineCount(1);
    }

    @Test
    void aLabelOfTotalsCountsAsARowsNameToo() {
        assertThat(solve(printed(",#\n0,<A>\nAll,<B>")).lines().get(1)).contains("row of totals");
    }

    @ParameterizedTest
    @ValueSource(strings = {",#,note\n0,<A>,ok\n1,<B>,", ",name,#,note\n0,kim,<A>,\n1,lee,<B>,"})
    void alignedColumnsNeedNoSpacesAtTheEndOfTheLine(String form) {
        solve(printed(form).replaceAll("(?m) +$", "")).prints(ANSWERS);
    }

    static List<String> formsThatMayHaveRowNames() {
        return List.of(
                VALUES + ",round\n<A>,1,\n<B>,2,",
                InputFormsTest.fill("  " + VALUES + ",round\n<A>,1\n<B>,2").replace(",", "  "));
    }

    @ParameterizedTest
    @MethodSource("formsThatMayHaveRowNames")
    void aRowThatFitsWithAndWithoutANameIsReadWithoutAndGetsANote(String form) {
        Run run = solve(form);
        run.prints(ANSWERS);
        assertThat(run.err()).contains("line 2 may begin with the row's name").hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lee,0,0,1,2,0,1,1,1,1,1,", "absent"})
    void aBadRowAmongNamedRowsCostsNoOther(String bad) {
        List<String> lines = solve(VALUES + "\nkim,<A>\n" + bad + "\npark,<B>").lines();
        assertThat(lines).hasSize(3).startsWith(ANSWERS[0]).endsWith(ANSWERS[1]);
        assertThat(lines.get(1)).startsWith("error: line 3: ");
    }

    @Test
    void aCommaInTheFirstNameCostsNoRow() {
        solve("name," + VALUES + ",round\nKim, Jr,<A>,1\nPark,<B>,2").prints(ANSWERS);
    }

    @Test
    void aShortRowFromRIsAnErrorAndItsNameIsNotReadAsHits() {
        String header = VALUES.replaceAll("\\d+", "\"$0\"");
        assertThat(solve(header + "\n\"1\",<A>\n\"2\",1,1,1,0,0,0,0,0,0,0\n\"3\",<B>")
                        .lines())
                .containsExactly(ANSWERS[0], "error: line 3: cell 12 is missing", ANSWERS[1]);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ","})
    void aFirstRowThatSeemsToHaveANameCostsNoLaterRow(String end) {
        Run run = solve(VALUES + "\n0,<B>\n<A>" + end + "\n<B>" + end + "\n1,x,0,0,0,0,0,0,0,0,0");
        assertThat(run.lines()).hasSize(4).startsWith(ANSWERS[1], ANSWERS[0], ANSWERS[1]);
        assertThat(run.lines().get(3)).startsWith("error: line 5: cell 2 ");
        assertThat(run.err()).contains("line 2 begins with a cell").containsOnlyOnce("shows no sign of a name");
    }

    static List<String> formsWithoutRowNames() {
        String quoted = VALUES.replaceAll("\\d+", "\"$0\"");
        return List.of(
                "\"name\"," + quoted + "\n\"kim\",<A>,5\n\"lee\",<A>\n\"park\",<B>",
                "\"name\"," + quoted + ",\"round\"\n\"lee\",<A>,1,\"\"\n\"park\",<B>,2,\"\"",
                "\"id\"," + quoted + "\n\"1\",<A>,5\n\"2\",<A>\n\"3\",<B>",
                "\"id\"," + quoted + "\n\"1\",<A>,\"\"\n\"2\",<B>,\"\"",
                "\"id\",\"name\"," + quoted
                        + ",\"round\"\n\"1\",\"kim\",<A>,1,\"late\"\n\"2\",\"lee\",<A>,2\n\"3\",\"park\",<B>,3",
                "\"id\",\"name\"," + quoted + ",\"note\"\n\"1\",\"kim\",<A>,\"ok\",\"\"\n\"2\",\"lee\",<B>,\"ok\",\"\"",
                InputFormsTest.fill(VALUES + ",round\n0,<B>,1\n<A>,2\n<B>,3").replace(',', '\t'),
                quoted + "\n\"1\",<B>\n<A>\n<B>",
                InputFormsTest.fill("  name," + VALUES + ",round\n  Li,<A>,1\n  Bo,<B>,2")
                        .replace(',', ' '),
                InputFormsTest.fill(VALUES + "\n<A>,5\n<A>\n<B>").replaceAll("\\d+", "\"$0\""),
                InputFormsTest.fill("  " + VALUES + "\n2,<A>\n<A>\n<B>").replace(',', ' '),
                InputFormsTest.fill("  " + VALUES + "\n<A>   \n<B>").replace(',', ' '));
    }

    @ParameterizedTest
    @MethodSource("formsWithoutRowNames")
    void quotesOrAnIndentedHeaderAloneCostNoRow(String form) {
        assertThat(solve(form).lines()).endsWith(ANSWERS);
    }

    @Test
    void rowNamesEndWhereTheHeaderComesAgain() {
        solve(VALUES + "\nkim,<A>\n" + VALUES + "\n<B>").prints(ANSWERS);
    }
}
