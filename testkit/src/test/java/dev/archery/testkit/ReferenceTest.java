package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReferenceTest {
    private final Strategy plain = Reference.plain();
    private final Strategy exhaustive = Reference.exhaustive();

    @Test
    void plainAgreesWithExhaustiveOnSmallClassicInputsAndASampleOfTheRest() {
        List<Contest> all = Contests.classic();
        List<Contest> sample = IntStream.range(0, all.size())
                .filter(index -> index < 1_364 || index % 1_501 == 0)
                .mapToObj(all::get)
                .toList();

        assertThat(Differential.compare(plain, exhaustive, sample))
                .hasToString("agreed on " + sample.size() + " contests, and refused 0");
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"MID_SIZED", "HUGE_HITS"})
    void plainAgreesWithExhaustiveOnTinyBoards(BoardKind kind) {
        List<Contest> tiny = Contests.seeded(kind, 7, 3_000).stream()
                .filter(contest -> contest.rings() + contest.arrows() <= 18)
                .toList();

        assertThat(tiny).hasSizeGreaterThan(500);
        assertThat(Differential.compare(plain, exhaustive, tiny).disagreement()).isEmpty();
    }

    @Test
    void onlyTwoClassicInputsCannotBeWon() {
        List<Long> margins = ClassicAnswers.ALL.stream()
                .filter(outcome -> !outcome.wins())
                .map(Outcome::margin)
                .toList();

        assertThat(margins).containsExactly(-1L, 0L);
    }

    @Test
    void exhaustiveRefusesWhatItCouldNotFinish() {
        Contest contest = Contest.of(new long[] {1, 2, 3}, new long[3], 1_000_000_000_000L);

        assertThatThrownBy(() -> exhaustive.solve(contest)).hasMessageContaining("five million placements");
    }
}
