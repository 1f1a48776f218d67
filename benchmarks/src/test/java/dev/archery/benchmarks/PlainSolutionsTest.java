package dev.archery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.workload.ClassicWorkload;
import dev.archery.testkit.Contests;
import dev.archery.testkit.Reference;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainSolutionsTest {
    @ParameterizedTest
    @ValueSource(strings = {"baseline:textbook", "baseline:masks", "baseline:table"})
    void isRightOnEveryInput(String name) {
        ClassicEntrant plain = ClassicEntrant.named(name);

        assertThat(Contests.classic().parallelStream()
                        .filter(input -> !isRight(plain, input))
                        .findFirst())
                .isEmpty();
    }

    private static boolean isRight(ClassicEntrant plain, Contest input) {
        Outcome best = Reference.plain().solve(input);
        int[] answer = (int[]) plain.answer((int) input.arrows(), ClassicWorkload.info(input));
        return Arrays.equals(
                Arrays.stream(answer).asLongStream().toArray(), best.wins() ? best.shots() : new long[] {-1});
    }
}
