package dev.archery.cli;

import static dev.archery.cli.InputFormsTest.fill;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A header that can be read in two ways is refused, and the flag that the error names settles it. */
class DoubtfulHeadersTest {
    private static final String ANSWER = "[0,2,2,0,1,0,0,0,0,0,0]";
    private static final String RISING = "0,1,2,3,4,5,6,7,8,9,10";
    private static final String VALUES = "10,9,8,7,6,5,4,3,2,1,0";
    private static final String BACKWARD = "0,0,0,0,0,0,0,1,1,1,2";

    @ParameterizedTest
    @ValueSource(strings = {"$0", "Ring $0", "hits_$0", "hits[$0]", "X$0", "_c$0", "col$0", "\"$0\""})
    void labelsThatCouldBeValuesOrIndicesNeedColumns(String label) {
        String header = RISING.replaceAll("\\d+", label);
        for (String index : new String[] {"", ",", "id,"}) {
            String start = index + header + "\n" + (index.isEmpty() ? "" : "0,");
            Run.batch(start + BACKWARD).failsWith(2, "--columns value");
            Run.batch(start + BACKWARD, "--columns", "value").prints(ANSWER);
            Run.batch(fill(start + "<A>\n" + start + "<A>"), "--columns", "index")
                    .prints(ANSWER, ANSWER);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            V1,V2,V3/2,0,1       | 3,2,1    | --columns index | [3,0,0]
            V3,V2,V1/1,0,2       | 3,2,1    | --columns index | [3,0,0]
            a,b,c,note/2,0,1,x   | 3,2,1    | --columns index | [3,0,0]
            0,1,2/2,0,1          | 50,20,30 | --columns index | [3,0,0]
            1점,2점,3점/2,0,1    | 50,20,30 | --columns index | [3,0,0]
            Our games/20,30,50/0,1,2 | 50,20,30 | --columns value | [3,0,0]
            3,1,2                | 1,2,3    | --no-header     | [1,2,3]
            """)
    void onASmallBoardTheErrorNamesAFlagThatWorks(String table, String values, String flag, String answer) {
        String text = table.replace('/', '\n');

        Run.batch(text, "--values", values).failsWith(2, flag);
        Run.batch(text, ("--values " + values + " " + flag).split(" ", -1)).prints(answer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2,0,1/3,1,2", "name,1,2,3/a,2,0,1/b,3,1,2", "Castle 1,Castle 2,Castle 3/2,0,1/3,1,2"})
    void hitsThatEqualTheValuesAreAContestWhereNoHeaderLooksSo(String table) {
        Run.batch(table.replace('/', '\n'), "--values", "1,2,3").prints("[0,1,2]", "[1,2,3]");
    }

    @Test
    void aLaterLineThatCouldBeAHeaderIsNeitherSolvedNorSkipped() {
        Run same = Run.batch("1,2,3\n1,2,3\n2,0,1", "--values", "1,2,3", "--columns", "value");
        assertThat(same.lines()).hasSize(2).endsWith("[0,1,2]");
        assertThat(same.lines().get(0)).contains("line 2: this could be another header or a contest");

        Run other = Run.batch(fill(VALUES + "\n<A>\n" + RISING + "\n" + BACKWARD));
        assertThat(other.lines()).containsExactly(ANSWER);
        assertThat(other.err()).contains("line 3: this could be another header or a contest");
        assertThat(other.status()).isEqualTo(2);

        Run.batch("name,3,2,1\nNo,1,2,3\nKim,2,0,1", "--values", "3,2,1").failsWith(2, "line 2: this could be");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name 10 9 8 7 6 5 4 3 2 1 0 age/Ann 2 1 1 0 0 0 0 0 0 0 3      | save the table as CSV
            name 10 9 8 7 6 5 4 3 2 1 0 note/Team 2 2 1 1 1 0 0 0 0 0 0 0  | save the table as CSV
            10 9 8 7 6 5 4 3 2 1 0 note/1 2 1 1 1 0 0 0 0 0 0 0            | save the table as CSV
            info,ryan_arrows/"<A>",9                                       | close to 'arrows'
            # arrows,10,9,8,7,6,5,4,3,2,1,0/3,<A>                          | close to 'arrows'
            info,vaules/"<A>","<B>"                                        | close to 'values'
            n,infos/5,"<A>"                                                | close to 'info'
            info,hits/"<A>","<A>"                                          | two columns named info
            id,10,9,8,7,6,5,4,3,2,1/<A>                                    | the header has 10 rings
            a0,a1,a2,a3,a4,a5,a6,a7,a8,a9,a10,b0,b1,b2,b3,b4,b5,b6,b7,b8,b9,b10/<A>,<B> | two sets of rings
            """)
    void whatNoFlagSettlesIsRefusedWithTheChangeThatDoes(String table, String cause) {
        Run.batch(fill(table.replace('/', '\n'))).failsWith(2, cause);
    }
}
