package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Headers and sums that stand among the rows, as they do where files were joined or rows were grouped. */
class JoinedTablesTest {
    private static final String A = "[0,2,2,0,1,0,0,0,0,0,0]";
    private static final String B = "[1,1,2,0,1,2,2,0,0,0,0]";
    private static final String RISING = "0,1,2,3,4,5,6,7,8,9,10";
    private static final String A_AND_B = "2,1,2,3,0,1,1,1,1,1,1";

    private static Run solve(String form, String... options) {
        return Run.batch(InputFormsTest.fill(form), options);
    }

    @Test
    void onASmallBoardTooTheValuesInAnotherOrderAreAHeader() {
        Run run = Run.batch("50,20,30\n2,0,1\n20,30,50\n0,1,2", "--values", "50,20,30");
        run.prints("[3,0,0]", "[3,0,0]");
        assertThat(run.err()).contains("line 3 was taken for a header");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2,3\n0,2,1\n3,1,2\n2,3,1", "a,b,c\n0,2,1\n3,1,2\n2,3,1", "\n0,2,1\n3,1,2\n2,3,1"})
    void valuesAsSmallAsHitsAreAContestWithOneRemark(String table) {
        Run run = Run.batch(table, "--values", "1,2,3");
        assertThat(run.lines()).hasSize(3);
        assertThat(run.err()).contains("line 3 was taken for a contest").doesNotContain("line 4");
    }

    @Test
    void theyAreAContestRightUnderAHeaderToo() {
        Run run = Run.batch("a,b,c\n3,1,2\n2,4,2", "--values", "1,2,3");
        run.prints("[1,2,3]", "[0,5,3]");
        assertThat(run.err()).contains("line 2 was taken for a contest");
        Run.batch("a,b,c\n3,1,2\n2,4,2", "--values", "1,2,3", "--columns", "value")
                .prints("[2,3,3]");
        Run.batch("a title\n3,1,2\n2,4,2", "--values", "1,2,3").prints("[2,3,3]");
    }

    @Test
    void bareValuesUnderNoHeaderOfTheirKindGetARemark() {
        assertThat(solve("<A>\n" + RISING).err()).contains("line 2 was taken for a contest");
        assertThat(solve(RISING.replaceAll("\\d+", "$0점") + "\n<A>\n" + RISING).err())
                .contains("line 3 was taken for a contest");
    }

    @Test
    void rowsThatCannotBeAHeaderGetNone() {
        assertThat(solve("<A>\n" + RISING, "--no-header").err()).isEmpty();
        assertThat(solve("[<A>]\n[" + RISING + "]").err()).isEmpty();
        assertThat(solve("5,<A>\n55," + RISING).err()).isEmpty();
    }

    @Test
    void aTableWithAHeaderMayFollowOneWithout() {
        solve("<A>\n" + RISING.replaceAll("\\d+", "$0점") + "\n1,1,1,1,1,1,0,2,1,0,0")
                .prints(A, B);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "name,a,b,c,d,e,f,g,h,i,j,k\n"})
    void aRowThatOnlyEqualsTheSumsOfItsGroupIsSolvedWithANote(String header) {
        Run run = solve(header + ("x,<A>\ny,<B>\nSumme," + A_AND_B + "\n").repeat(2));
        assertThat(run.lines()).hasSize(6);
        assertThat(run.status()).isZero();
        assertThat(run.err().lines()).hasSize(2).allMatch(note -> note.contains("sums of the rows above it"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total,,<A>", ",All,<A>", "x,y,<A>,총합"})
    void aLabelInAnyCellMakesARowOfTotals(String row) {
        assertThat(solve("x,y,<A>\n" + row).lines())
                .hasSize(2)
                .startsWith(A)
                .last()
                .asString()
                .contains("row of totals");
    }
}
