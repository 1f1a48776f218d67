package dev.archery.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurvivalTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java | 1  | while (n > 0) {}                                 | TIMEOUT   | after 1 s
            java | 30 | solution(n, info);                               | EXCEPTION | StackOverflowError
            java | 30 | while (n > 0) 후보.add(new int[1 << 20]);         | EXCEPTION | OutOfMemoryError
            py   | 1  | while True: print('x' * 9999)                    | TIMEOUT   | printed over 1 MB
            py   | 30 | solution(n, info)                                | EXCEPTION | RecursionError
            py   | 30 | [0] * 10**9                                      | EXCEPTION | MemoryError
            js   | 1  | for (;;) console.log('x'.repeat(9999));          | TIMEOUT   | printed over 1 MB
            js   | 30 | for (;;) 답.push(Buffer.alloc(1 << 20, 1));       | CRASH     | over 256 MB of memory
            cpp  | 30 | *(volatile int*) nullptr = 1;                    | CRASH     | segmentation fault
            cpp  | 30 | for (;;) shots.resize(2 * shots.size());         | EXCEPTION | bad_alloc
            """)
    void aRunawayBecomesAVerdict(String language, int seconds, String runaway, Fault fault, String cause)
            throws IOException {
        Submission source = new Submission.Source("a." + language, Fixtures.with(language, runaway));

        Verdict verdict = Fixtures.check(
                source, 1, Fixtures.limits(seconds, 256 << 20, fault == Fault.TIMEOUT ? 1 << 20 : 1 << 30));

        assertThat(verdict.counterexamples()).singleElement().satisfies(found -> {
            assertThat(found.fault()).isEqualTo(fault);
            assertThat(found.cause()).contains(cause);
            assertThat(found.printed()).hasSizeLessThan(5_000);
        });
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }
}
