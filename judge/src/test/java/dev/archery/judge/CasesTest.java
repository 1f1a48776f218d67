package dev.archery.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.testkit.Contests;
import java.io.IOException;
import java.util.HashSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CasesTest {
    @Test
    void holdsEveryInputOnce() {
        assertThat(new HashSet<>(Fixtures.CASES).size()).isEqualTo(352_715).isEqualTo(Fixtures.CASES.size());
    }

    @Test
    void asManyInputsAreTiedAsThePuzzleIsKnownToHave() {
        // Spare arrows make a tie too, as they could lie anywhere.
        long tied = Contests.classic().stream()
                .map(Analysis::new)
                .filter(input -> Trait.TIED.holdsFor(input) || Trait.SPARE_ARROWS.holdsFor(input))
                .count();

        assertThat(tied).isEqualTo(47_683);
    }

    /** Each row turns the right solution into one of the wrong ones that people write. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            capped 0 ring       | if margin > 0 and     | if arrows <= info[10] + 1 and margin > 0 and         | 2
            exact sums only     | if margin > 0 and     | if arrows in (0, info[10] + 1) and margin > 0 and    | 14
            spare arrows lost   | shots + [arrows]      | shots + [0]                                          | 14
            ties before spare   | shots[::-1]) > (최고, 답[::-1]) | shots[9::-1]) > (최고, 답[9::-1])             | 14
            first found kept    | shots[::-1]) > (최고, 답[::-1]) | 0) > (최고, 0)                               | 14
            last found kept     | shots[::-1]) > (최고, 답[::-1]) | 1) > (최고, 0)                               | 14
            lowest ring only    | shots[::-1]) > (최고, 답[::-1]) | low(shots)) > (최고, low(답))                 | 14
            weighted sum        | shots[::-1]) > (최고, 답[::-1]) | weigh(shots)) > (최고, weigh(답))             | 14
            only n rings        | if arrows > info[ring]: | if arrows > info[ring] and ring < sum(info):       | 14
            empty ring scores   | (10 - ring if info[ring] else 0) | (10 - ring)                               | 14
            a draw wins         | if margin > 0 and     | if margin >= 0 and                                   | 14
            """)
    void eachCommonFaultShowsAmongTheFirstInputs(String name, String right, String wrong, int inputs)
            throws IOException {
        String helpers = """
                low = lambda shots: max((ring, count) for ring, count in enumerate(shots) if count)
                weigh = lambda shots: sum(ring * count for ring, count in enumerate(shots))
                """;
        assertThat(Fixtures.right("py")).contains(right);

        Verdict verdict = Fixtures.check("py", helpers + Fixtures.right("py").replace(right, wrong), inputs);

        assertThat(verdict.counterexamples())
                .as(name)
                .isNotEmpty()
                .noneMatch(found -> found.fault() == Fault.EXCEPTION);
    }
}
