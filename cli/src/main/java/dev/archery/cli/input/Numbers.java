package dev.archery.cli.input;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Reads whole numbers and lists of them. Nothing is ever rounded or filled in. */
public final class Numbers {
    /** The longest number that a contest can hold has 19 digits. */
    public static final int MOST_DIGITS = 100;

    private static final BigDecimal LARGEST = BigDecimal.TEN.pow(18);
    private static final String OPENERS = "[{(";
    private static final String CLOSERS = "]})";

    private Numbers() {}

    /** Collects a list, and refuses one that is longer than any board and its {@code n}. */
    public static final class Builder {
        private long[] numbers = new long[11];
        private int size;

        public void add(long number) {
            if (size > 1_000_000) {
                throw new IllegalArgumentException("a board has at most 1,000,000 rings");
            }
            if (size == numbers.length) {
                numbers = Arrays.copyOf(numbers, 2 * size);
            }
            numbers[size++] = number;
        }

        public long[] build() {
            return size == numbers.length ? numbers : Arrays.copyOf(numbers, size);
        }
    }

    /** Only numbers that are not plain digits pay for these. */
    private static final class Unusual {
        static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+([.,]\\d*)?|\\.\\d+)([eE][+-]?\\d+)?");
        static final Pattern GROUPED = Pattern.compile("[+-]?[1-9]\\d{0,2}([.,' ]\\d{3})+([.,]0{1,2})?");
    }

    /** Reads a number such as {@code 5} or {@code 5.0}. The name says in an error which number it is. */
    public static long whole(String cell, String name) {
        long plain = plain(cell);
        if (plain >= 0) {
            return plain;
        }
        String text = strip(cell);
        if (text.isEmpty()) {
            throw new IllegalArgumentException(name + " is missing");
        }
        if (text.length() > MOST_DIGITS) {
            throw new IllegalArgumentException(name + " is longer than the limit of " + MOST_DIGITS + " digits");
        }
        text = Normalizer.normalize(text, Normalizer.Form.NFKC).replace('\u2212', '-');
        if (Unusual.GROUPED.matcher(text).matches()) {
            throw refusal(name, "could be one number or several, or a fraction; write plain digits", text);
        }
        if (!looksLikeOne(text)) {
            throw refusal(name, "is not a number", strip(cell));
        }
        BigDecimal number = decimal(text.replace(',', '.'));
        // Spreadsheets turn numbers of twelve digits and more into the likes of 1.23457E+11.
        if (number.scale() < 0
                && number.precision() - number.scale() >= 12
                && number.signum() > 0
                && number.compareTo(LARGEST) <= 0) {
            throw refusal(name, "may have been rounded by a spreadsheet; write all its digits", text);
        }
        return whole(number, name, text);
    }

    /** An exponent of many digits is too large or too small in any case, and more than {@link BigDecimal} can hold. */
    public static BigDecimal decimal(String text) {
        return new BigDecimal(text.replaceFirst("([eE][+-]?)0*[1-9]\\d{3,}$", "$1" + "999"));
    }

    public static long whole(BigDecimal number, String name, String text) {
        if (number.signum() < 0) {
            throw refusal(name, "is negative", text);
        }
        if (number.compareTo(LARGEST) > 0) {
            throw refusal(name, "is too large", text);
        }
        if (number.stripTrailingZeros().scale() > 0) {
            throw refusal(name, "is not a whole number", text);
        }
        return number.longValueExact();
    }

    /** Returns the value of up to 18 digits, or -1 for any other text. */
    public static long plain(String text) {
        long number = text.isEmpty() || text.length() > 18 ? -1 : 0;
        for (int i = 0; i < text.length() && number >= 0; i++) {
            char digit = text.charAt(i);
            number = digit >= '0' && digit <= '9' ? 10 * number + (digit - '0') : -1;
        }
        return number;
    }

    /** Returns whether a cell is meant as one number, be it a usable one or not. */
    public static boolean looksLikeOne(String cell) {
        if (plain(cell) >= 0) {
            return true;
        }
        String text = cell.length() > MOST_DIGITS ? cell.substring(0, MOST_DIGITS) : cell;
        text = Normalizer.normalize(text, Normalizer.Form.NFKC);
        return Unusual.DECIMAL.matcher(text).matches();
    }

    /** Reads numbers with commas, semicolons or spaces between them, in one pair of brackets or none. */
    public static long[] list(String cell, String name) {
        String text = strip(cell);
        int bracket = text.isEmpty() ? -1 : OPENERS.indexOf(text.charAt(0));
        if (bracket >= 0 && text.charAt(text.length() - 1) != CLOSERS.charAt(bracket)) {
            throw refusal(name, "does not end with " + CLOSERS.charAt(bracket), text);
        }
        int end = bracket >= 0 ? text.length() - 1 : text.length();
        Builder numbers = new Builder();
        int at = skipSpace(text, bracket >= 0 ? 1 : 0, end);
        // As in source code, a list in brackets may end with a comma. Without them that could be a missing number.
        boolean expected = bracket < 0;
        while (at < end || expected) {
            int from = at;
            while (at < end && !isComma(text.charAt(at)) && !isSpace(text.charAt(at))) {
                at++;
            }
            String token = text.substring(from, at);
            long plain = plain(token);
            numbers.add(plain >= 0 ? plain : whole(token, "number " + (numbers.size + 1) + " of " + name));
            at = skipSpace(text, at, end);
            boolean comma = at < end && isComma(text.charAt(at));
            at = comma ? skipSpace(text, at + 1, end) : at;
            expected = comma && bracket < 0;
        }
        return numbers.build();
    }

    public static boolean isOpener(char c) {
        return OPENERS.indexOf(c) >= 0;
    }

    public static boolean isComma(char c) {
        return c == ',' || c == ';' || c == '\uFF0C';
    }

    /** Includes the no-break and zero-width spaces that come along when text is pasted from a page. */
    public static boolean isSpace(char c) {
        return c == ' '
                || c == '\t'
                || c == '\n'
                || c == '\r'
                || (c > 127 && (Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF'));
    }

    public static String strip(String text) {
        int to = text.length();
        int from = skipSpace(text, 0, to);
        while (to > from && isSpace(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    public static int skipSpace(String text, int from, int end) {
        while (from < end && isSpace(text.charAt(from))) {
            from++;
        }
        return from;
    }

    public static String quote(String text) {
        return "'" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "'";
    }

    private static IllegalArgumentException refusal(String name, String cause, String text) {
        return new IllegalArgumentException(name + " " + cause + ": " + quote(text));
    }
}
