package dev.archery.cli.input;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The row that names a table's columns. It tells what a name means, and whether a row's cells can have slipped. */
public record Header(Cells names) {
    public static final String SPACES_RULE = "spaces can separate cells only if every column but the first is used";
    public static final String SAVE_AS_CSV = "; save the table as CSV";

    private static final Pattern UNIT = Pattern.compile("(?<=.)[(\\[][^(\\[]*[)\\]]$");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s_.:#*-]+|(?<=\\p{Ll})(?=\\p{Lu})");

    public int width() {
        return names.size();
    }

    /** Returns a name's words in lower case, with a space between them, and without a unit in brackets. */
    public static String words(String name) {
        String withoutUnit = UNIT.matcher(InputText.tidy(name)).replaceFirst("");
        return BETWEEN_WORDS.matcher(withoutUnit).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }

    /** Returns whether some of a name's words are the known one, but for a plural or one slip of the finger. */
    public static boolean isCloseTo(String name, String known) {
        String meant = singular(known);
        return List.of(words(name).split(" ", -1)).stream()
                .map(Header::singular)
                .anyMatch(word -> meant.length() < 5 ? word.equals(meant) : isOneSlipFrom(word, meant));
    }

    private static String singular(String word) {
        return word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
    }

    /** A slip is a letter that is added, left out, changed, or swapped with the next. */
    private static boolean isOneSlipFrom(String word, String meant) {
        int same = 0;
        while (same < Math.min(word.length(), meant.length()) && word.charAt(same) == meant.charAt(same)) {
            same++;
        }
        String typed = word.substring(same) + "  ";
        String right = meant.substring(same) + "  ";
        return typed.substring(1).equals(right)
                || typed.equals(right.substring(1))
                || typed.substring(1).equals(right.substring(1))
                || (typed.charAt(1) + typed.substring(0, 1) + typed.substring(2)).equals(right);
    }

    /** Between spaces, a blank cell or a name of two words shifts a row, and a column that is not read would hide it. */
    public void requireNoneHidden(BitSet used) {
        int unused = used.nextClearBit(1);
        if (names.areBySpaces() && unused < width()) {
            throw new IllegalArgumentException(SPACES_RULE + ", and column " + (unused + 1) + ", "
                    + InputText.quote(names.get(unused)) + ", is not" + SAVE_AS_CSV);
        }
    }

    /**
     * Returns a row whose cells stand under their names. Unless spaces separate them, it may leave out its last cells.
     * It may have empty ones to spare, unless a number may have slipped past the last column that is read.
     */
    public Cells fit(Cells row, BitSet used) {
        boolean fits = row.size() > width()
                ? String.join("", row.subList(width(), row.size())).isEmpty() && !row.isNumber(used.length())
                : row.size() == width() || !row.areBySpaces();
        if (!fits) {
            throw new IllegalArgumentException("the row has " + row.size() + " cells, but the header has " + width()
                    + (row.areBySpaces()
                            ? SAVE_AS_CSV
                            : "; name every column, and put quotes around a cell that holds a separator"));
        }
        return row;
    }
}
