package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContestsTest {
    @Test
    void theClassicSpaceHoldsEveryInputOnce() {
        List<Contest> all = Contests.classic();

        assertThat(new HashSet<>(all).size()).isEqualTo(352_715).isEqualTo(all.size());
        assertThat(all.get(0)).isEqualTo(Contest.classic(1, new int[] {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
        assertThat(all.get(352_714)).isEqualTo(Contest.classic(10, new int[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10}));
    }

    @ParameterizedTest
    @EnumSource
    void theSeedDecidesTheBoards(BoardKind kind) {
        assertThat(Contests.seeded(kind, 1, 20))
                .isEqualTo(Contests.seeded(kind, 1, 20))
                .isNotEqualTo(Contests.seeded(kind, 2, 20));
    }

    @Test
    void ryanHasMoreArrowsWhereTheKindSaysSo() {
        assertThat(Contests.seeded(BoardKind.MORE_ARROWS, 1, 200))
                .allMatch(contest -> contest.arrows()
                        > Arrays.stream(BoardArrays.of(contest).hits).sum());
    }
}
