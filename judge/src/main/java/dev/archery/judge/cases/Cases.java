package dev.archery.judge.cases;

import dev.archery.Contest;
import dev.archery.testkit.Contests;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * The order in which inputs are tried: the high-yield ones first, and then all others by rising {@code n}.
 *
 * <p>Choosing the high-yield ones takes seconds, so their places in {@link Contests#classic()} are kept in a resource.
 * {@code CasesTest} chooses them again, and fails if the resource differs.
 */
public final class Cases extends AbstractList<Contest> implements RandomAccess {
    private static final List<Contest> SPACE = Contests.classic();
    private static final int[] HIGH_YIELD = readHighYield();
    private static final int[] SKIPPED = Arrays.stream(HIGH_YIELD).sorted().toArray();

    private Cases() {}

    /** Returns every input of the puzzle once. */
    public static List<Contest> inOrder() {
        return new Cases();
    }

    /** Returns how many of the first inputs are the high-yield ones. */
    public static int highYield() {
        return HIGH_YIELD.length;
    }

    private static int[] readHighYield() {
        try (InputStream file = Objects.requireNonNull(Cases.class.getResourceAsStream("high-yield.txt"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .mapToInt(Integer::parseInt)
                    .toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public int size() {
        return SPACE.size();
    }

    @Override
    public Contest get(int index) {
        if (index < HIGH_YIELD.length) {
            return SPACE.get(HIGH_YIELD[index]);
        }
        int place = index - HIGH_YIELD.length;
        for (int i = 0; i < SKIPPED.length && SKIPPED[i] <= place; i++) {
            place++;
        }
        return SPACE.get(place);
    }
}
