package dev.archery.cli.output;

import java.util.Locale;

/** The formats of {@code solve} and {@code pack}. */
public enum Format {
    TEXT,
    JSON,
    CSV;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
