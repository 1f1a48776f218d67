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
 * <p>The high-yield ones are the puzzle's samples, those for the test form, and the smallest input of each kind of tie, of
 * spare arrows, of near draw and of ring. Choosing them takes seconds, so their places in {@link Contests#classic()} are
 * kept in a resource. {@code CasesTest} chooses them again, and fails if the resource differs.
 */
public final class Cases extends AbstractList<Contest> implements RandomAccess {
    private static final List<Contest> SPACE = Contests.classic();
    private static final int[] HIGH_YIELD = readHighYield();
    private static final int[] SKIPPED = Arrays.stream(HIGH_YIELD).sorted().toArray();

    /** Apeach's hits, a digit for each ring. */
    private static final List<String> SAMPLES = List.of("21110000000", "10000000000", "00120111111", "00000000343");

    private static final List<String> FOR_THE_TEST_FORM = List.of(
            "10000000000",
            "01000000000",
            "20000000000",
            "10001000000",
            "01010000000",
            "11100000000",
            "20002000000",
            "02021100000",
            "00000202111",
            "30020120000",
            "00004000320",
            "40320100000",
            "80000000020");

    private Cases() {}

    /** Returns few enough inputs to type into Programmers. Each common mistake fails at least one of them. */
    public static List<Contest> forTheTestForm() {
        return inputs(FOR_THE_TEST_FORM);
    }

    /** Returns the inputs that come with the puzzle. */
    static List<Contest> samples() {
        return inputs(SAMPLES);
    }

    private static List<Contest> inputs(List<String> hits) {
        return hits.stream()
                .map(digits -> digits.chars().map(digit -> digit - '0').toArray())
                .map(info -> Contest.classic(Arrays.stream(info).sum(), info))
                .toList();
    }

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
