package dev.archery.cli.input;

import java.text.Normalizer;
import java.util.List;
import java.util.stream.Collectors;

/** Evens out what comes along when text is pasted from a page or typed at full width, and quotes it in errors. */
public final class InputText {
    /** What a byte becomes if it cannot be decoded. */
    public static final char UNDECODED = '\uFFFD';

    private InputText() {}

    /** Returns a plain space for a space of any width, none included, and any other character as it is. */
    static char evenOut(char c) {
        return c > 127 && (Character.getType(c) == Character.SPACE_SEPARATOR || c == '\u200B' || c == '\uFEFF')
                ? ' '
                : c;
    }

    /** Returns the text without padding, and with ASCII for its digits, signs and spaces. */
    public static String tidy(String text) {
        boolean isAscii = true;
        for (int at = 0; at < text.length() && isAscii; at++) {
            isAscii = text.charAt(at) <= 127;
        }
        if (isAscii) {
            return text.strip();
        }
        char[] even = text.replace('\u2212', '-').toCharArray();
        for (int at = 0; at < even.length; at++) {
            even[at] = evenOut(even[at]);
        }
        return Normalizer.normalize(new String(even), Normalizer.Form.NFKC).strip();
    }

    public static boolean isUndecoded(String text) {
        return text.indexOf(UNDECODED) >= 0;
    }

    public static String quote(String text) {
        return quote(List.of(text));
    }

    /** Text that an error quotes has mattered, so this is where bytes that could not be decoded are brought up. */
    public static String quote(List<String> texts) {
        String quoted = texts.stream()
                .limit(30)
                .map(text -> "'" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "'")
                .collect(Collectors.joining(", "));
        return isUndecoded(quoted)
                ? quoted + " (some bytes could not be decoded: give --encoding, such as CP949 or windows-1252)"
                : quoted;
    }
}
