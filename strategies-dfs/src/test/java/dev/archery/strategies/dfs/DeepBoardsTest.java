package dev.archery.strategies.dfs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class DeepBoardsTest {
    @Test
    void aDeepSearchNeitherOverflowsTheStackNorTriesEveryOrderOfEqualRings() {
        long[] values = new long[200_000];
        long[] hits = new long[200_000];
        Arrays.fill(values, 5);
        Arrays.fill(hits, 2);
        // One odd ring leaves the greedy set short of the bound, so that there is a search at all.
        values[0] = 6;
        hits[0] = 6;

        long[] expected = new long[200_000];
        Arrays.fill(expected, 100_000, 200_000, 3);
        expected[199_999] += 2;
        assertThat(new DfsStrategy().solve(Contest.of(values, hits, 300_002)).shots())
                .isEqualTo(expected);
    }
}
