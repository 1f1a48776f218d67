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
 * The order in which inputs are tried: the most telling first, and then all others by rising {@code n}.
 *
 * <p>Choosing the telling ones takes seconds, so their places in {@link Contests#classic()} are kept in a resource.
 * {@code CasesTest} chooses them again, and fails if the resource differs.
 */
public final class Cases extends AbstractList<Contest> implements RandomAccess {
    private static final List<Contest> SPACE = Contests.classic();
    private static final int[] TELLING = readTelling();
    private static final int[] SKIPPED = Arrays.stream(TELLING).sorted().toArray();

    private Cases() {}

    /** Returns every input of the puzzle once. */
    public static List<Contest> inOrder() {
        return new Cases();
    }

    /** Returns how many of the first inputs are the telling ones. */
    public static int telling() {
        return TELLING.length;
    }

    private static int[] readTelling() {
        try (InputStream file = Objects.requireNonNull(Cases.class.getResourceAsStream("telling.txt"))) {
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
        if (index < TELLING.length) {
            return SPACE.get(TELLING[index]);
        }
        int place = index - TELLING.length;
        for (int i = 0; i < SKIPPED.length && SKIPPED[i] <= place; i++) {
            place++;
        }
        return SPACE.get(place);
    }
}
