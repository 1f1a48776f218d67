package dev.archery.cli.shared;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --lang}. */
public final class LanguageOption {
    enum Language {
        EN,
        KO;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(
            names = "--lang",
            paramLabel = "LANGUAGE",
            description = "${COMPLETION-CANDIDATES}. Default: that of your locale.")
    @Nullable
    Language language;

    /** Java ignores a locale that the system has not installed, so the environment is asked too. */
    public Locale locale() {
        String locale = Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                .map(System::getenv)
                .filter(name -> name != null && !name.isEmpty())
                .findFirst()
                .orElse("");
        boolean isKorean = language != null
                ? language == Language.KO
                : locale.matches("ko([_.].*)?")
                        || Locale.getDefault().getLanguage().equals("ko");
        return isKorean ? Locale.KOREAN : Locale.ENGLISH;
    }
}
