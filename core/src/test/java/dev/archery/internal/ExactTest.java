package dev.archery.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ExactTest {
    @Test
    void comparesProductsAsBigIntegerDoes() {
        Random random = new Random(1);
        for (int trial = 0; trial < 50_000; trial++) {
            long a = random.nextLong() >> (2 + random.nextInt(62));
            long b = random.nextLong() >> (2 + random.nextInt(62));
            // Half of the pairs are equal or nearly so, where only the low bits decide.
            boolean close = random.nextBoolean();
            long c = close ? b + random.nextInt(3) - 1 : random.nextLong() >> (2 + random.nextInt(62));
            long d = a + random.nextInt(3) - 1;
            int expected = BigInteger.valueOf(a)
                    .multiply(BigInteger.valueOf(b))
                    .compareTo(BigInteger.valueOf(c).multiply(BigInteger.valueOf(d)));

            assertThat(new boolean[] {
                        Exact.atLeast(a, b, c, d), Exact.equal(a, b, c, d), Exact.below(a, b, c, d, 1) == 1
                    })
                    .as("%d * %d against %d * %d", a, b, c, d)
                    .containsExactly(expected >= 0, expected == 0, expected <= 0);
        }
    }
}
