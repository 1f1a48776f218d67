package dev.archery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.workload.ClassicWorkload;
import dev.archery.testkit.Contests;
import dev.archery.testkit.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class PlainSolutionsTest {
    static final List<String> PLAIN = List.of("baseline:textbook", "baseline:masks", "baseline:table");

    @ParameterizedTest
    @FieldSource("PLAIN")
    void isRightOnASampleOfInputs(String name) {
        assertRightOnOneInputIn(29, name);
    }

    @Tag("thorough")
    @ParameterizedTest
    @FieldSource("PLAIN")
    void isRightOnEveryInput(String name) {
        assertRightOnOneInputIn(1, name);
    }

    private static void assertRightOnOneInputIn(int stride, String name) {
        ClassicEntrant plain = ClassicEntrant.named(name);
        List<Contest> inputs = Contests.classic();

        assertThat(IntStream.range(0, inputs.size() / stride)
                        .parallel()
                        .mapToObj(index -> inputs.get(index * stride))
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
