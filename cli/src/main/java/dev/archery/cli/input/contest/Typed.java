package dev.archery.cli.input.contest;

import dev.archery.Contest;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A contest as people type or paste it: perhaps {@code N}, and then the hits. It is bare if there are just enough
 * numbers for the hits, with nothing to show that the first of them is not {@code N}.
 */
@SuppressWarnings("ArrayRecordComponent")
public record Typed(@Nullable Long n, long[] hits, boolean isBare) {
    /** A class apart, so that a plain contest does not pay for loading the regex engine. */
    private static final class Forms {
        /** What surrounds the numbers in {@code solution(5, new int[] {2, 1})} or {@code n=5, info=[2, 1]}. */
        static final Pattern CALL = Pattern.compile("(?s)^(?:[\\w.]*solution)?\\((.*[\\]}])\\s*\\);?$");

        static final Pattern NAMES = Pattern.compile("new int\\s*\\[\\s*]|(?i)\\b(n|info)\\s*[=:]");

        /** The hits are set apart by their bracket or, in {@code 5 2,1,1}, by the only space that has no comma. */
        static final Pattern BEFORE_THE_HITS = Pattern.compile(
                "([^\\s,;\\[{(]++)?(?:\\s*+[,;]?\\s*+(?=[\\[{(])|\\s++(?=[^\\s,;]++(?:\\s*+[,;]\\s*+[^\\s,;]++)++$))");
    }

    /** Reads the arguments of {@code solve}. */
    public static Contest fromArguments(List<String> arguments, Defaults defaults) {
        Typed typed = parse(String.join(" ", arguments), defaults);
        if (typed.isBare
                && arguments.size() == 2
                && defaults.rings() > 2
                && arguments.get(0).matches("\\d+")) {
            return withFirstAsN(typed.hits).contest(defaults);
        }
        if (typed.isBare
                && arguments.size() == defaults.rings()
                && typed.hits[0] > 0
                && typed.missingLastCount() == 0) {
            throw new IllegalArgumentException("the first of these " + arguments.size()
                    + " numbers is the sum of the rest, so they could be N and a forgotten ring;"
                    + " put brackets around the hits");
        }
        return typed.contest(defaults);
    }

    static Typed parse(String typed, Defaults defaults) {
        int space = typed.indexOf(' ');
        long plainN = space < 0 ? 0 : Numbers.plain(typed.substring(0, space));
        long[] plainHits = Numbers.plainList(typed.substring(space + 1), ',');
        if (plainN >= 0 && plainHits != null && plainHits.length > 1) {
            return space < 0 ? of(plainHits, defaults) : new Typed(plainN, plainHits, false);
        }
        String text = Forms.NAMES
                .matcher(Forms.CALL.matcher(InputText.tidy(typed)).replaceFirst("$1"))
                .replaceAll("")
                .strip();
        Matcher before = Forms.BEFORE_THE_HITS.matcher(text);
        if (!before.lookingAt()) {
            return of(Numbers.list(text, "the hits"), defaults);
        }
        Long n = before.end() == 0 ? null : Numbers.whole(Objects.toString(before.group(1), ""), "n");
        return new Typed(n, Numbers.list(text.substring(before.end()), "the hits"), false);
    }

    /** Takes numbers of which only the count can tell whether the first is {@code N}. */
    static Typed of(long[] numbers, Defaults defaults) {
        return numbers.length == defaults.rings() + 1
                ? withFirstAsN(numbers)
                : new Typed(null, numbers, numbers.length == defaults.rings());
    }

    private static Typed withFirstAsN(long[] numbers) {
        return new Typed(numbers[0], Arrays.copyOfRange(numbers, 1, numbers.length), false);
    }

    /** Returns the count that was lost at the end, if the first number is {@code N}. It is negative if that cannot be. */
    long missingLastCount() {
        return 2 * hits[0] - Numbers.sum(hits);
    }

    Contest contest(Defaults defaults) {
        return defaults.contest(n, hits, null, null);
    }
}
