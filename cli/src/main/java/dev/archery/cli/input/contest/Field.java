package dev.archery.cli.input.contest;

import dev.archery.cli.input.Header;
import dev.archery.cli.input.InputText;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The JSON keys and column names that have a meaning. */
enum Field {
    N,
    INFO,
    VALUES,
    ARROWS;

    static @Nullable Field named(String name) {
        return switch (InputText.tidy(name).toLowerCase(Locale.ROOT)) {
            case "n" -> N;
            case "info", "hits" -> INFO;
            case "values" -> VALUES;
            case "arrows" -> ARROWS;
            default -> null;
        };
    }

    /** Returns the name that was probably meant by one that has no meaning, or null if it is close to none. */
    static @Nullable String meantBy(String name) {
        if (Header.words(name).matches("(expected|return|answer|result) .*")) {
            return null;
        }
        for (String known : new String[] {"arrows", "values", "info", "hits"}) {
            // Where the hits are misnamed, they are missing, and that is an error anyway. So "extra info" may stand.
            if (Header.isCloseTo(name, known)
                    && (known.length() > 4 || !Header.words(name).contains(" "))) {
                return known;
            }
        }
        return null;
    }

    /** To ignore a misspelt name would be to solve another contest. */
    static void requireUnrelated(String name) {
        String meant = meantBy(name);
        if (meant != null) {
            throw new IllegalArgumentException(InputText.quote(name) + " is unknown, but close to '" + meant
                    + "'; rename it to that or, if it is to be ignored, to something unlike it");
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
