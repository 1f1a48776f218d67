package dev.archery.cli.input;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers and lists of them. Nothing is ever rounded or filled in. A name says in an error what was read. */
public final class Numbers {
    /** The longest number that a contest can hold has 19 digits. */
    public static final int MOST_DIGITS = 100;

    private static final int MOST_RINGS = 1_000_000;
    private static final String ROUNDED = "may have been rounded by a spreadsheet; write all its digits";

    /** A class apart, so that plain numbers do not pay for loading the regex engine. */
    private static final class Forms {
        static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d++([.,]\\d*+)?|\\.\\d++)([eE][+-]?\\d++)?");
        static final Pattern GROUPED = Pattern.compile("[+-]?[1-9]\\d{0,2}([.,' ]\\d{3})+([.,]0{1,2})?");
        static final Pattern LONG_EXPONENT = Pattern.compile("([eE][+-]?)0*[1-9]\\d{3,}");
        static final Pattern SEPARATOR = Pattern.compile("\\s*+[,;]\\s*+|\\s++");
    }

    private Numbers() {}

    public static long whole(String cell, String name) {
        return whole(cell, () -> name);
    }

    /** Reads a number such as {@code 5}, {@code 5.0} or {@code 5e0}, unless it could stand for another. */
    public static long whole(String cell, Supplier<String> name) {
        long plain = plain(cell);
        if (plain >= 0) {
            return plain;
        }
        String text = InputText.tidy(cell);
        if (text.isEmpty()) {
            throw new IllegalArgumentException(name.get() + " is missing");
        }
        refuseIf(text.length() > MOST_DIGITS, name, "is longer than the limit of 100 digits", text);
        refuseIf(
                Forms.GROUPED.matcher(text).matches(),
                name,
                "could be one number or several, or a fraction; write plain digits",
                text);
        refuseIf(!looksNumeric(text), name, "is not a number", text);
        long number = exactly(text, name);
        // Spreadsheets turn numbers of twelve digits and more into the likes of 1.23457E+11.
        boolean lacksDigits = number >= 1e11 && new BigDecimal(text.replace(',', '.')).scale() < 0;
        refuseIf(lacksDigits, name, ROUNDED, text);
        return number;
    }

    /** Returns null unless a tidy text is a number with this decimal mark, and perhaps with thousands separators. */
    public static @Nullable BigDecimal decimal(String text, DecimalMark mark, Supplier<String> name) {
        refuseIf(text.length() > MOST_DIGITS, name, "is longer than the limit of 100 digits", text);
        String plain = mark.withoutSeparators(text);
        BigDecimal number = plain == null ? null : parse(plain, name);
        refuseIf(number != null && number.scale() < 0 && number.doubleValue() >= 1e11, name, ROUNDED, text);
        return number;
    }

    /** Reads a text that is known to be one number, written as it is meant. */
    public static long exactly(String text, Supplier<String> name) {
        BigDecimal number = parse(text, name);
        refuseIf(number.signum() < 0, name, "is negative", text);
        refuseIf(number.stripTrailingZeros().scale() > 0, name, "is not a whole number", text);
        return number.longValueExact();
    }

    private static BigDecimal parse(String text, Supplier<String> name) {
        String withPoint = text.replace(',', '.');
        boolean hasExponent = text.indexOf('e') >= 0 || text.indexOf('E') >= 0;
        // An exponent of many digits is out of range in any case, and more than BigDecimal can hold.
        BigDecimal number = new BigDecimal(
                hasExponent ? Forms.LONG_EXPONENT.matcher(withPoint).replaceFirst("$1999") : withPoint);
        refuseIf(Math.abs(number.doubleValue()) > 1e18, name, "is too large", text);
        return number;
    }

    /** Returns whether a tidy text is meant as one number, even an invalid one. */
    public static boolean looksNumeric(String text) {
        return plain(text) >= 0
                || (!text.isEmpty()
                        && text.charAt(0) <= '9'
                        && Forms.DECIMAL.matcher(text).matches());
    }

    /** Reads numbers with commas, semicolons or spaces between them, in one pair of brackets or none. */
    public static long[] list(String cell, String name) {
        String text = InputText.tidy(cell);
        int bracket = text.isEmpty() ? -1 : "[{(".indexOf(text.charAt(0));
        if (bracket >= 0) {
            String closer = "]})".substring(bracket, bracket + 1);
            refuseIf(!text.endsWith(closer), () -> name, "does not end with " + closer, text);
            text = text.substring(1, text.length() - 1).strip();
        }
        // Splitting at a pattern is several times as slow.
        long[] plain = plainList(text.replace(", ", ","), text.contains(",") ? ',' : ' ');
        if (plain != null) {
            return plain;
        }
        String[] items = Forms.SEPARATOR.split(text, MOST_RINGS + 3);
        // As in source code, a list in brackets may end with a comma. Without them that could be a missing number.
        long[] numbers = new long[items.length - (bracket >= 0 && items[items.length - 1].isEmpty() ? 1 : 0)];
        requireABoard(numbers.length);
        Arrays.setAll(numbers, at -> whole(items[at], () -> "number " + (at + 1) + " of " + name));
        return numbers;
    }

    /** Returns null unless the text is just plain numbers with one separator between them, as most lists are. */
    public static long @Nullable [] plainList(String text, char separator) {
        long[] numbers = new long[Math.min(text.length() / 2, MOST_RINGS) + 1];
        int count = 0;
        for (int from = 0, to = 0; to <= text.length(); to++) {
            if (to == text.length() || text.charAt(to) == separator) {
                long number = digits(text, from, to);
                if (number < 0 || count == numbers.length) {
                    return null;
                }
                numbers[count++] = number;
                from = to + 1;
            }
        }
        return count == numbers.length ? numbers : Arrays.copyOf(numbers, count);
    }

    /** Refuses a list that is longer than any board and its {@code n}. */
    public static void requireABoard(int length) {
        if (length > MOST_RINGS + 1) {
            throw new IllegalArgumentException("a board has at most 1,000,000 rings");
        }
    }

    /** Caps each number just past the limit, so that the sum cannot overflow before the limit is reported. */
    public static long sum(long[] numbers) {
        long sum = 0;
        for (long number : numbers) {
            sum += Math.min(number, 1_000_000_000_001L);
        }
        return sum;
    }

    /** Returns the value of up to 18 digits, perhaps with the {@code .0} that pandas adds, or -1 for any other text. */
    public static long plain(String text) {
        return digits(text, 0, text.length());
    }

    private static long digits(String text, int from, int to) {
        return plainDigits(text, from, to - from > 2 && text.startsWith(".0", to - 2) ? to - 2 : to);
    }

    /** Returns the value of 1 to 18 digits, or -1 for any other text. */
    private static long plainDigits(String text, int from, int to) {
        long number = to == from || to - from > 18 ? -1 : 0;
        for (int i = from; i < to && number >= 0; i++) {
            char digit = text.charAt(i);
            number = digit >= '0' && digit <= '9' ? 10 * number + (digit - '0') : -1;
        }
        return number;
    }

    private static void refuseIf(boolean isRefused, Supplier<String> name, String cause, String text) {
        if (isRefused) {
            throw new IllegalArgumentException(name.get() + " " + cause + ": " + InputText.quote(text));
        }
    }
}
