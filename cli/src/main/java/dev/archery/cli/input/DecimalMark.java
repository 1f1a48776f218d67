package dev.archery.cli.input;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What stands before a fraction. The other of the two, a space or an apostrophe may then separate thousands. */
public enum DecimalMark {
    POINT('.', ','),
    COMMA(',', '.');

    private final char mark;
    private final Pattern number;

    DecimalMark(char mark, char other) {
        this.mark = mark;
        number = Pattern.compile(
                "[+-]?(?:(?:[1-9]\\d{0,2}([O'’ ])\\d{3}(?:\\1\\d{3})*+|\\d++)(?:[M]\\d*+)?|[M]\\d++)(?:[eE][+-]?\\d++)?"
                        .replace('M', mark)
                        .replace('O', other));
    }

    /** Returns the number as Java writes it, or null if the text is none with this mark. */
    @Nullable
    String withoutSeparators(String text) {
        Matcher matcher = number.matcher(text);
        return !matcher.matches()
                ? null
                : (matcher.group(1) == null ? text : text.replace(matcher.group(1), "")).replace(mark, '.');
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
