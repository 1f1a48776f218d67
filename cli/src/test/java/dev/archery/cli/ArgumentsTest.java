package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
    private static Run words(String line) {
        return Run.of(line.split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5 2,1,1,1,0,0,0,0,0,0,0",
                "2,1,1,1,0,0,0,0,0,0,0",
                "5,2,1,1,1,0,0,0,0,0,0,0",
                "5 2 1 1 1 0 0 0 0 0 0 0",
                "2 1 1 1 0 0 0 0 0 0 0",
                "2 1,1 1, 0,0,0 0 0 , 0,0",
                "5 [2,1,1,1,0,0,0,0,0,0,0]",
                "5, [2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]",
                "{ 2 1 1 1 0 0 0 0 0 0 0 }",
                "[2  1 1 1 0 0 0 0 0 0  0]",
                "solution(5, new int[] {2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0});",
                "n = 5, info = [2,1,1,1,0,0,0,0,0,0,0]",
                "5.0\u00A0[２,1,1,1,0,0,0,0,0,0,0,]"
            })
    void everyWayToTypeAContestWorksAsOneArgumentOrMany(String typed) {
        Run.of("solve", typed).prints("[0,2,2,0,1,0,0,0,0,0,0]");
        words("solve " + typed).prints("[0,2,2,0,1,0,0,0,0,0,0]");
    }

    @Test
    void elevenNumbersThatCouldLackARingNeedBrackets() {
        words("solve 1 1 0 0 0 0 0 0 0 0 0").failsWith(2, "put brackets around the hits");
        words("solve [1 1 0 0 0 0 0 0 0 0 0]").prints("[2,0,0,0,0,0,0,0,0,0,0]");
        words("solve 1,1,0,0,0,0,0,0,0,0,0").prints("[2,0,0,0,0,0,0,0,0,0,0]");
    }

    @Test
    void aSweepNeedsAnEarlierBuild() {
        words("bench --sweep").failsWith(2, "name its jar with --against");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            solve                                   | give either the hits
            solve 4 2,1,1,1,0,0,0,0,0,0,0           | n is 4, but the hits add up to 5
            solve 5 2,1,1,1,0,0,0,0,0,0             | 11 rings, but there are 10 hit counts
            solve 5,2,1,1,1,0,0,0,0,0,0,            | number 12 of the hits is missing
            solve 2,,1,1,0,0,0,0,0,0,0              | number 2 of the hits is missing
            solve -1,1,1,1,0,0,0,0,0,0,0            | is negative
            solve 2.5,1,1,1,0,0,0,0,0,0,0           | not a whole number
            solve [2,1,1                            | does not end with ]
            solve 1 --values 1000000000001          | values[0] must be from 0 to 10^12
            solve 1 --values 1 --arrows 1,000       | could be one number or several
            solve 1 --values 1 --arrows 1.23457E+11 | rounded by a spreadsheet
            solve 1 --values 1 --timeout 0          | seconds above 0
            solve 1 --values 1 --strategy magic     | the known ones are auto, bitmask, dfs, dp
            solve 1 --values 1 --format xml         | --format
            solve 1 --explain --format json         | needs --format text
            solve --input no-such-file              | no such file
            solve --input .                         | it is a folder
            strategies --plugin no-such.jar         | no plug-in file
            strategies --plugin pom.xml             | is not a jar
            check --lang en                         | give either the file
            check a.py --all --budget 1 --lang en   | not both
            cases --count -1                        | cannot be negative
            shoot                                   | archery --help
            """)
    void badUsageGetsOneLineThatNamesTheCause(String line, String cause) {
        words(line).failsWith(2, cause);
    }

    @Test
    void eachCommandHasHelpWithAnExample() {
        for (String command : "solve pack check cases strategies verify bench web completion".split(" ", -1)) {
            assertThat(Run.of("--help").out()).contains("  " + command + " ");
            assertThat(Run.of(command, "--help").out()).contains("Usage: archery " + command, "Example");
        }
        assertThat(Run.of("completion").out()).contains("--no-header", "ZSH_VERSION");
    }
}
