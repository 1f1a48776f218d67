package dev.archery.judge.text;

/** Fits text that is not to be trusted to a screen. */
public final class Display {
    private Display() {}

    /** Spells out the characters that would steer a terminal or reorder what it shows. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(c -> {
            switch (Character.getType(c)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.UNASSIGNED,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR -> shown.append(String.format("<U+%04X>", c));
                default -> shown.appendCodePoint(c);
            }
        });
        return shown.toString();
    }

    /** Returns the columns that a text takes on a screen, where Korean and Chinese letters take two. */
    public static int width(String text) {
        return text.codePoints()
                .map(c -> c > 127
                                && (Character.isIdeographic(c)
                                        || Character.UnicodeScript.of(c) == Character.UnicodeScript.HANGUL)
                        ? 2
                        : 1)
                .sum();
    }

    public static String padLeft(String text, int columns) {
        return " ".repeat(Math.max(0, columns - width(text))) + text;
    }

    public static String pad(String text, int columns) {
        return text + " ".repeat(Math.max(0, columns - width(text)));
    }
}
