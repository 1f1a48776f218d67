package dev.archery.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.judge.verdict.Diagnosis;
import dev.archery.testkit.Reference;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SiteResultsTest {
    private static final String INPUT = "1, [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]";

    private static String test(String input, String result) {
        return "테스트 1\r\n입력값 〉\t" + input + "\r\n기댓값 〉\t[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]\r\n실행 결과 〉\t" + result
                + "\r\n";
    }

    private static List<String> faults(String text) {
        return SiteResults.read(text).replies().entrySet().stream()
                .map(test -> Diagnosis.of(test.getKey(), Reference.plain().solve(test.getKey()), test.getValue()))
                .map(diagnosis -> diagnosis == null ? "none" : diagnosis.fault().label())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            테스트를 통과하였습니다. | none
            테스트를 통과하였습니다. 출력 〉 Error: 실행한 결괏값 [-1]이 기댓값 | none
            실행한 결괏값 [-1]이 기댓값 [1,0,0,0,0,0,0,0,0,0,0]과 다릅니다. | missed-win
            실행한 결괏값 [0,0,1,0,0,0,0,0,0,0,0]이(가) 기댓값 [1,0,0,0,0,0,0,0,0,0,0]와(과) 다릅니다. | false-win
            실행한 결괏값 [1,0,0,0,0,0,0,0,0,0,0]이 기댓값 [1,0]과 다릅니다. | none
            실행한 결괏값 null이 기댓값 [1,0,0,0,0,0,0,0,0,0,0]과 다릅니다. | shape
            실행 시간이 10.0초를 초과하여 실행이 중단되었습니다. | timeout
            Exception in thread "main" java.lang.NullPointerException | exception
            signal: segmentation fault (core dumped) | exception
            """)
    void eachResultIsJudgedByWhatCameBack(String result, String fault) {
        assertThat(faults(test(INPUT, result))).containsExactly(fault);
    }

    @Test
    void whatCannotBeReadIsNamedAndNotJudged() {
        String passed = "테스트를 통과하였습니다.";
        String text = test("1, [2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]", passed)
                + test(INPUT, passed)
                + test("[1, 2]", passed)
                + test(INPUT, "실행한 결괏값 [1,0,0");

        assertThat(SiteResults.read(text).unread()).containsExactly(1, 3, 4);
        assertThat(faults(text)).containsExactly("none");
    }
}
