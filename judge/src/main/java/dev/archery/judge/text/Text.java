package dev.archery.judge.text;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** A sentence that is not in any language yet: its key in the bundles, and what goes into its blanks. */
public record Text(String key, List<Object> arguments) {
    private static final ResourceBundle.Control ONLY_AS_ASKED =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    /** An argument may be a text itself. */
    public static Text of(String key, Object... arguments) {
        return new Text(key, List.of(arguments));
    }

    public String in(Locale language) {
        String form = ResourceBundle.getBundle("dev.archery.judge.text.messages", language, ONLY_AS_ASKED)
                .getString(key);
        Object[] filled = arguments.stream()
                .map(argument -> argument instanceof Text text ? text.in(language) : argument)
                .toArray();
        return String.format(Locale.ROOT, form, filled);
    }

    @Override
    public String toString() {
        return in(Locale.ENGLISH);
    }
}
