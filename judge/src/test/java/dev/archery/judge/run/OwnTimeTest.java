package dev.archery.judge.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnTimeTest {
    /** Each row is a minute on the wall, looked at every tenth of a second. */
    @ParameterizedTest
    @CsvSource({
        "busy, 100, 60000",
        "one of ten on a core, 10, 6000",
        "asleep, 0, 60000",
        "asleep in a JVM, 1, 60000",
        "on four cores, 400, 60000"
    })
    void waitingForACoreIsNotChargedButSleepingIs(String process, long millisOfEachHundred, long expected) {
        OwnTime time = new OwnTime(1_000);
        long own = 0;
        for (int look = 0; look < 600; look++) {
            own = time.add(100, millisOfEachHundred);
        }
        assertThat(own).as(process).isEqualTo(expected);
        assertThat(time.waited()).isEqualTo(60_000 - expected);
    }
}
