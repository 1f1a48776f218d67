package dev.archery.judge.text;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** A sentence that is not in any language yet. Its key in the bundles is hidden, so that no logic can depend on it. */
public final class Text {
    private static final ResourceBundle.Control ONLY_AS_ASKED =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private final String key;
    private final List<Object> arguments;

    private Text(String key, List<Object> arguments) {
        this.key = key;
        this.arguments = arguments;
    }

    /** An argument may be a text itself. */
    public static Text of(String key, Object... arguments) {
        return new Text(key, List.of(arguments));
    }

    public static Text arrows(long count) {
        return of(count == 1 ? "arrow" : "arrows", count);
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
