package dev.archery.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.judge.run.Limits;
import dev.archery.judge.verdict.Fault;
import dev.archery.judge.verdict.Verdict;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Only a call that never ends has a time limit. These run alone, since they look for processes that are left over. */
@Isolated
class SurvivalTest {
    @Tag("thorough")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java | 1  | while (n > 0) {}                                 | TIMEOUT   | after 1 s
            java | 0  | solution(n, info);                               | EXCEPTION | StackOverflowError
            java | 0  | while (n > 0) 후보.add(new int[1 << 20]);         | EXCEPTION | OutOfMemoryError
            py   | 1  | __import__("time").sleep(9999)                   | TIMEOUT   | after 1 s
            py   | 0  | solution(n, info)                                | EXCEPTION | RecursionError
            py   | 0  | [0] * 10**9                                      | EXCEPTION | MemoryError
            js   | 0  | for (;;) console.log('x'.repeat(9999));          | TIMEOUT   | printed over 1 MB
            js   | 0  | for (;;) 답.push(Buffer.alloc(1 << 20, 1));       | CRASH     | over 256 MB of memory
            cpp  | 0  | *(volatile int*) nullptr = 1;                    | CRASH     | segmentation fault
            cpp  | 0  | for (;;) shots.resize(2 * shots.size());         | EXCEPTION | bad_alloc
            """)
    void aRunawayBecomesAVerdict(String language, int seconds, String runaway, Fault fault, String cause)
            throws IOException {
        Duration time = seconds == 0 ? Fixtures.UNHURRIED.call() : Duration.ofSeconds(seconds);
        Limits limits =
                new Limits(time, Fixtures.UNHURRIED.startUp(), 256 << 20, fault == Fault.TIMEOUT ? 1 << 20 : 1 << 30);
        Plan plan = new Plan(Fixtures.CASES.subList(0, 1), null, 1, limits, cause.startsWith("printed"));
        Verdict verdict =
                Judge.check(Fixtures.code(language, Fixtures.with(language, runaway)), plan, Judge.Listener.NONE);

        assertThat(verdict.counterexamples()).singleElement().satisfies(found -> {
            assertThat(found.fault()).isEqualTo(fault);
            assertThat(found.cause().toString()).contains(cause);
            assertThat(found.printed()).hasSizeLessThanOrEqualTo(plan.isSingleCase() ? 1 << 20 : 5_000);
        });
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }
}
