package dev.archery.judge.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.testkit.Reference;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosisTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2,1,1,1,0,0,0,0,0,0,0 | 0,2,2                  | SHAPE       | length 3
            2,1,1,1,0,0,0,0,0,0,0 | 0,2,2,0,2,0,0,0,0,0,-1 | SHAPE       | negative number of arrows on the 0 ring
            2,1,1,1,0,0,0,0,0,0,0 | -1                     | MISSED_WIN  | can win by 6
            2,1,1,1,0,0,0,0,0,0,0 | 0,2,2,0,0,0,0,0,0,0,0  | ARROW_COUNT | places 4 arrows, but Ryan must shoot exactly 5
            1,1,1,0,0,0,0,0,0,0,0 | 2,0,0,1,0,0,0,0,0,0,0  | FALSE_WIN   | only draws, which is no win; the answer is [-1]
            2,1,1,1,0,0,0,0,0,0,0 | 0,0,0,0,0,0,0,0,0,0,5  | FALSE_WIN   | loses by 34; Ryan can win by 6
            2,1,1,1,0,0,0,0,0,0,0 | 3,2,0,0,0,0,0,0,0,0,0  | MARGIN      | wins by 4, but Ryan can win by 6
            0,1,0,1,0,0,0,0,0,0,0 | 0,2,0,0,0,0,0,0,0,0,0  | TIE_BREAK   | the 8 ring can have 1 arrow, not 0
            """)
    void namesTheFirstFaultThatFits(String info, String got, Fault fault, String cause) {
        int[] hits = Arrays.stream(info.split(",")).mapToInt(Integer::parseInt).toArray();
        Contest contest = Contest.classic(Arrays.stream(hits).sum(), hits);

        Diagnosis diagnosis = Diagnosis.of(contest, Reference.plain().solve(contest), Reply.ofList(got, 0));

        assertThat(diagnosis.fault()).isEqualTo(fault);
        assertThat(diagnosis.cause().toString()).contains(cause);
    }
}
