package dev.archery.judge.text;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Fits text that is not to be trusted to a screen. */
public final class Display {
    private Display() {}

    /** Spells out the characters that would steer a terminal or reorder what it shows. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        for (int index = 0; index < text.length(); index += Character.charCount(text.codePointAt(index))) {
            int c = text.codePointAt(index);
            switch (Character.getType(c)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.UNASSIGNED,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR -> shown.append(String.format("<U+%04X>", c));
                default -> shown.appendCodePoint(c);
            }
        }
        return shown.toString();
    }

    /** Returns the columns that a text takes on a screen, where Korean and Chinese letters take two. */
    public static int width(String text) {
        int width = 0;
        for (int index = 0; index < text.length(); index += Character.charCount(text.codePointAt(index))) {
            int c = text.codePointAt(index);
            width += c > 127
                            && (Character.isIdeographic(c)
                                    || Character.UnicodeScript.of(c) == Character.UnicodeScript.HANGUL)
                    ? 2
                    : 1;
        }
        return width;
    }

    public static String padLeft(String text, int columns) {
        return " ".repeat(Math.max(0, columns - width(text))) + text;
    }

    public static String pad(String text, int columns) {
        return text + " ".repeat(Math.max(0, columns - width(text)));
    }

    /** Lays rows of equal length out in columns, with a line for each. */
    public static String table(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> cells : rows) {
            Arrays.setAll(widths, column -> Math.max(widths[column], width(cells.get(column))));
        }
        StringBuilder text = new StringBuilder();
        for (List<String> cells : rows) {
            String line = IntStream.range(0, widths.length)
                    .mapToObj(column -> pad(cells.get(column), widths[column]))
                    .collect(Collectors.joining("  "));
            text.append(line.stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
