package dev.archery.judge.language;

import dev.archery.judge.text.UnusableException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The languages that {@code check} takes. */
public final class Languages {
    public static final List<Language> ALL = List.of(
            new Java(),
            new Python(),
            new JavaScript(),
            Native.CPP,
            Native.C,
            new Kotlin(),
            new Swift(),
            new CSharp(),
            new Go());

    private static final Pattern FENCED = Pattern.compile("(?ms)^ *``` *([\\w+#]+)[^\\n]*\\n(.*?)^ *```");

    private Languages() {}

    /** Returns whether a file of this name could hold a solution. */
    public static boolean mayHoldOne(String name) {
        return isMarkdown(name) || ofName(name).isPresent();
    }

    /** Of a Markdown page, the last code block with a solution counts. Its lines keep their numbers. */
    public static Source read(String name, String text) {
        if (!isMarkdown(name)) {
            return new Source(name, text, ofName(name).orElseThrow(() -> unknown(name)));
        }
        return FENCED.matcher(text)
                .results()
                .flatMap(block -> ofTag(block.group(1)).stream()
                        .map(language -> new Source(
                                name,
                                text.substring(0, block.start(2)).replaceAll("[^\\n]", "") + block.group(2),
                                language)))
                .filter(Source::isOfThisPuzzle)
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new UnusableException("no-block", name));
    }

    public static UnusableException unknown(String name) {
        return new UnusableException(
                "language",
                name,
                ALL.stream().map(language -> language.extensions().get(0)).collect(Collectors.joining(" ")));
    }

    private static boolean isMarkdown(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".md");
    }

    private static Optional<Language> ofName(String name) {
        return ALL.stream()
                .filter(language -> language.extensions().stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith))
                .findFirst();
    }

    private static Optional<Language> ofTag(String tag) {
        String id = tag.toLowerCase(Locale.ROOT)
                .replace("++", "pp")
                .replace("#", "sharp")
                .replace("3", "");
        return ALL.stream()
                .filter(language -> language.id().equals(id))
                .findFirst()
                .or(() -> ofName("." + id));
    }
}
