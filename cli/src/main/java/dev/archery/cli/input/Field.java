package dev.archery.cli.input;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The JSON keys and column names that have a meaning. All others are ignored. */
public enum Field {
    N,
    INFO,
    VALUES,
    ARROWS;

    public static @Nullable Field named(String name) {
        Field field = namedExactly(name);
        return field != null ? field : namedExactly(InputText.tidy(name).toLowerCase(Locale.ROOT));
    }

    private static @Nullable Field namedExactly(String name) {
        return switch (name) {
            case "n" -> N;
            case "info", "hits" -> INFO;
            case "values" -> VALUES;
            case "arrows" -> ARROWS;
            default -> null;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
