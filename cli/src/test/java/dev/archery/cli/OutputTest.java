package dev.archery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OutputTest {
    private static final String ROWS = """
            {"info":[2,1,1,1,0,0,0,0,0,0,0]}
            {"info":[1,0,0,0,0,0,0,0,0,0,0]}
            {"info":["=cmd|\\u001b[2J\\u202e"]}
            """;

    @Test
    void jsonHasTheBestPlacementAlsoWithoutAWin() {
        assertThat(Run.batch(ROWS, "--format", "json").out()).isEqualTo("""
                {"wins":true,"margin":6,"shots":[0,2,2,0,1,0,0,0,0,0,0],"strategy":"dp"}
                {"wins":false,"margin":-1,"shots":[0,1,0,0,0,0,0,0,0,0,0],"strategy":"dp"}
                {"line":3,"error":"info[0] is not a number: '=cmd|<U+001B>[2J<U+202E>'"}
                """);
    }

    @Test
    void csvHoldsNoFormulaAndNoControlCharacter() {
        assertThat(Run.batch(ROWS + "\"x;=1+1\"\n", "--format", "csv").out()).isEqualTo("""
                line,wins,margin,shots,error
                1,true,6,"[0,2,2,0,1,0,0,0,0,0,0]",
                2,false,-1,"[0,1,0,0,0,0,0,0,0,0,0]",
                3,,,,info[0] is not a number: '=cmd|<U+001B>[2J<U+202E>'
                4,,,,"expected a JSON object, but found 'x;'=1+1'"
                """);
    }

    @Test
    void explainShowsTheBestLossAndTheSpareArrows() {
        assertThat(Run.of("solve", "5,1,0", "--values", "50,2,7", "--arrows", "4", "--explain")
                        .out())
                .isEqualTo("""
                [-1]

                Ryan cannot win. This is the best that he can do:

                    ring  Apeach    Ryan  goes to
                      50       5       0  Apeach
                       2       1       3  Ryan
                       7       0       1  Ryan

                Ryan 9, Apeach 50: Ryan loses by 41.
                1 spare arrow went to the lowest ring, worth 2.

                """);
    }

    @Test
    void casesAreInputThatSolveReads() {
        Run cases = Run.of("cases", "--count", "2");

        cases.prints(
                "{\"n\":1,\"info\":[1,0,0,0,0,0,0,0,0,0,0],\"answer\":[-1]}",
                "{\"n\":1,\"info\":[0,1,0,0,0,0,0,0,0,0,0],\"answer\":[1,0,0,0,0,0,0,0,0,0,0]}");
        Run.batch(cases.out().getBytes(UTF_8)).prints("[-1]", "[1,0,0,0,0,0,0,0,0,0,0]");
    }
}
