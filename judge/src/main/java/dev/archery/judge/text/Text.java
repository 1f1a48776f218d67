package dev.archery.judge.text;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;

/** A sentence that is not in any language yet. Its key in the bundles is hidden, so that no logic can depend on it. */
public final class Text {
    /** Plain properties, since a resource bundle falls back on the default locale, and the page's compiler has no way to stop that. */
    private static final Properties ENGLISH = load("messages.properties");

    private static final Properties KOREAN = load("messages_ko.properties");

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
        Properties forms = language.getLanguage().equals("ko") ? KOREAN : ENGLISH;
        String form = Objects.requireNonNull(forms.getProperty(key), key);
        Object[] filled = arguments.stream()
                .map(argument -> argument instanceof Text text ? text.in(language) : argument)
                .toArray();
        return String.format(Locale.ROOT, form, filled);
    }

    private static Properties load(String file) {
        try (Reader text = new InputStreamReader(
                Objects.requireNonNull(Text.class.getResourceAsStream(file)), StandardCharsets.UTF_8)) {
            Properties forms = new Properties();
            forms.load(text);
            return forms;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return in(Locale.ENGLISH);
    }
}
