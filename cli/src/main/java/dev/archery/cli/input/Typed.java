package dev.archery.cli.input;

import dev.archery.Contest;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A contest as people type or paste it: perhaps {@code N}, and then the hits. */
public final class Typed {
    private final @Nullable Long n;
    private final long[] numbers;

    /** Whether the text shows where the hits begin. If not, only their count can tell. */
    private final boolean marked;

    private Typed(@Nullable Long n, long[] numbers, boolean marked) {
        this.n = n;
        this.numbers = numbers;
        this.marked = marked;
    }

    /** Reads the arguments of {@code solve}. */
    public static Contest fromArguments(List<String> arguments, Defaults defaults) {
        Typed typed = parse(String.join(" ", arguments));
        if (arguments.size() == 2
                && !typed.marked
                && Numbers.plain(arguments.get(0)) >= 0
                && typed.numbers.length > 2) {
            typed = typed.withFirstAsN();
        }
        if (arguments.size() > 1 && arguments.size() == typed.numbers.length && typed.couldLackARing(defaults)) {
            throw new IllegalArgumentException("the first of these " + arguments.size()
                    + " numbers is the sum of the rest, so they could be N and a forgotten ring;"
                    + " brackets around the hits settle it");
        }
        return typed.contest(defaults);
    }

    public static Typed of(long[] numbers) {
        return new Typed(null, numbers, false);
    }

    public static Typed of(long n, long[] hits) {
        return new Typed(n, hits, true);
    }

    public static Typed parse(String typed) {
        String text = withoutCode(Numbers.strip(typed));
        int afterFirst = 0;
        while (afterFirst < text.length() && !endsANumber(text.charAt(afterFirst))) {
            afterFirst++;
        }
        int next = Numbers.skipSpace(text, afterFirst, text.length());
        boolean comma = next < text.length() && Numbers.isComma(text.charAt(next));
        next = comma ? Numbers.skipSpace(text, next + 1, text.length()) : next;
        if (next < text.length() && Numbers.isOpener(text.charAt(next))) {
            Long n = next == 0 ? null : Numbers.whole(text.substring(0, afterFirst), "n");
            return new Typed(n, Numbers.list(text.substring(next), "the hits"), true);
        }
        Typed bare = of(Numbers.list(text, "the hits"));
        // In "5 2,1,1" the space sets the 5 apart.
        boolean setApart = !comma && bare.numbers.length > 2 && commas(text) == bare.numbers.length - 2;
        return setApart ? bare.withFirstAsN() : bare;
    }

    /** Drops what surrounds the numbers in {@code solution(5, new int[] {2, 1})} or {@code n=5, info=[2, 1]}. */
    private static String withoutCode(String text) {
        boolean plain = true;
        for (int i = 0; i < text.length() && plain; i++) {
            plain = text.charAt(i) != '(' && text.charAt(i) != 'n' && text.charAt(i) != 'N';
        }
        return plain
                ? text
                : text.replaceFirst("(?s)^(?:[\\w.]*solution)?\\((.*[\\]}])\\s*\\);?$", "$1")
                        .replaceAll("new int\\s*\\[\\s*]|(?i)\\b(n|info)\\s*[=:]", "")
                        .strip();
    }

    private static boolean endsANumber(char c) {
        return Numbers.isSpace(c) || Numbers.isComma(c) || Numbers.isOpener(c);
    }

    private static int commas(String text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += Numbers.isComma(text.charAt(i)) ? 1 : 0;
        }
        return count;
    }

    public Typed withFirstAsN() {
        return new Typed(numbers[0], Arrays.copyOfRange(numbers, 1, numbers.length), true);
    }

    /** Returns whether these are just enough numbers for the hits, with nothing to show that none of them is N. */
    public boolean isBare(Defaults defaults) {
        return !marked && numbers.length == defaults.rings();
    }

    /** Returns whether the first number could be N, were one more count of any size to follow. */
    public boolean couldBeCutShort() {
        return numbers[0] >= Defaults.sum(numbers, 1);
    }

    private boolean couldLackARing(Defaults defaults) {
        return isBare(defaults) && numbers[0] > 0 && numbers[0] == Defaults.sum(numbers, 1);
    }

    public long[] hits(Defaults defaults) {
        return n == null && hasN(defaults) ? withFirstAsN().numbers : numbers;
    }

    public boolean hasN(Defaults defaults) {
        return n != null || (!marked && numbers.length == defaults.rings() + 1);
    }

    public Contest contest(Defaults defaults) {
        return n == null && hasN(defaults) ? withFirstAsN().contest(defaults) : defaults.contest(n, numbers);
    }
}
