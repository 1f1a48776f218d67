package dev.archery.judge.language;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The languages that {@code check} takes. */
public final class Languages {
    public static final Language PYTHON = new Python();

    private static final List<Language> ALL = List.of(
            new Java(),
            PYTHON,
            new JavaScript(),
            Native.CPP,
            Native.C,
            new Kotlin(),
            new Swift(),
            new CSharp(),
            new Go());

    private Languages() {}

    /** Returns the usual extension of each, for a message. */
    public static String extensions() {
        return ALL.stream().map(language -> language.extensions().get(0)).collect(Collectors.joining(" "));
    }

    public static Optional<Language> ofName(String name) {
        return ALL.stream()
                .filter(language -> language.extensions().stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith))
                .findFirst();
    }

    /** Returns the language in which some code defines a solution. A code block's tag is often missing or wrong. */
    public static Optional<Language> ofCode(String code, String tag) {
        String id = tag.toLowerCase(Locale.ROOT)
                .replace("++", "pp")
                .replace("#", "sharp")
                .replaceFirst("[^a-z].*", "");
        return ALL.stream()
                .filter(language -> language.declaration().matcher(code).find())
                .max(Comparator.comparing(language ->
                        language.id().equals(id) || language.extensions().contains("." + id)));
    }
}
