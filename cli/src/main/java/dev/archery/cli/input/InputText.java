package dev.archery.cli.input;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;

/** Evens out what comes along when text is pasted from a page, typed at full width, or joined from several files. */
public final class InputText {
    /** A space of any width, none included. */
    public static final String SPACE = "[\\h\\u200B\\uFEFF]";

    /** The line with which Markdown opens or closes a block of code. */
    public static final String FENCE = "\\h*```[A-Za-z]*\\h*";

    private static final String WITHOUT_WIDTH = "\u180E\u200B\uFEFF";

    private static final Set<String> LABELS_OF_TOTALS =
            Set.of("total", "totals", "grand total", "subtotal", "sum", "all", "합계", "총합", "총계", "소계");

    private InputText() {}

    /** Takes a tidy cell. */
    public static boolean isALabelOfTotals(String cell) {
        return !cell.isEmpty()
                && Character.isLetter(cell.charAt(0))
                && LABELS_OF_TOTALS.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Replaces each {@link #SPACE} but a tab. A pattern would take a third of the time of a row with Korean in it. */
    public static String withPlainSpaces(String text) {
        String plain = text;
        for (int at = 0; at < text.length(); at++) {
            char c = plain.charAt(at);
            if (c > 127 && (Character.getType(c) == Character.SPACE_SEPARATOR || WITHOUT_WIDTH.indexOf(c) >= 0)) {
                plain = plain.replace(c, ' ');
            }
        }
        return plain;
    }

    /** Returns the text without padding, and with ASCII for its digits, signs and spaces. */
    public static String tidy(String text) {
        return isAscii(text)
                ? text.strip()
                : Normalizer.normalize(withPlainSpaces(text), Normalizer.Form.NFKC)
                        .replace('\u2212', '-')
                        .strip();
    }

    public static String quote(String text) {
        return "'" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "'";
    }

    public static boolean isAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) > 127) {
                return false;
            }
        }
        return true;
    }
}
