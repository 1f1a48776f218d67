package dev.archery.judge.source;

import dev.archery.judge.language.Languages;
import dev.archery.judge.language.Source;
import dev.archery.judge.text.Text;
import dev.archery.judge.text.UnusableException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A file that may hold solutions: source code, a Markdown page or a notebook. */
public record SolutionFile(String name, String text) {
    /** Returns whether {@code check} can run what a file of this name holds. */
    public static boolean isOfAKnownKind(String name) {
        return isPage(name) || Languages.ofName(name).isPresent();
    }

    private static boolean isPage(String name) {
        return name.matches("(?is).*\\.(md|markdown|ipynb)");
    }

    /**
     * Returns what to check in a file that the user has named, and so has vouched for.
     *
     * @throws UnusableException if there is nothing that could be run
     */
    public List<Source> solutions() {
        List<Source> plain = plainSolutions();
        List<Source> found = !plain.isEmpty()
                ? plain
                : sources().stream()
                        .filter(source -> !isPage(name) || Clues.of(source).areSuggestive())
                        .toList();
        if (found.isEmpty()) {
            throw isPage(name)
                    ? new UnusableException("no-block", name)
                    : new UnusableException(
                            isCodeSavedAsText() ? "extension" : "language", name, Languages.extensions());
        }
        return found;
    }

    /** Returns what is plainly of this puzzle, which is all that is run of a file that was found in a folder. */
    public List<Source> plainSolutions() {
        List<Source> sources = sources();
        boolean hasOne = sources.stream().map(Clues::of).anyMatch(Clues::arePlain);
        // One plain solution shows what a page is about, and so vouches for the doubtful ones beside it.
        return sources.stream()
                .filter(source -> hasOne
                        && (Clues.of(source).arePlain() || Clues.of(source).areSuggestive()))
                .toList();
    }

    /** For a file without a plain solution: says why it is not run, if its author might expect it to be. */
    public Optional<Text> reasonToSkip() {
        List<Clues> sources = sources().stream().map(Clues::of).toList();
        if (sources.stream().anyMatch(Clues::areSuggestive)) {
            return Optional.of(Text.of("skipped.doubt"));
        }
        Clues whole = new Clues(name, text, text);
        if (Languages.ofName(name).isPresent()) {
            return whole.isFiledAsThePuzzle() ? Optional.of(Text.of("skipped.no-solution")) : Optional.empty();
        }
        String reason = isPage(name) ? "no-block" : isCodeSavedAsText() ? "extension" : "language";
        boolean isOtherCode = !isPage(name) && whole.isFiledAsThePuzzle() && text.contains("solution");
        return whole.arePlain() || isOtherCode
                ? Optional.of(Text.of("skipped." + reason, Languages.extensions()))
                : Optional.empty();
    }

    private boolean isCodeSavedAsText() {
        return name.matches("(?is).*\\.(txt|html?)|(.*[/\\\\])?[^./\\\\]*")
                && Languages.ofCode(text, "").isPresent();
    }

    private List<Source> sources() {
        if (!isPage(name)) {
            return Languages.ofName(name).map(language -> new Source(name, text, language, 1)).stream()
                    .toList();
        }
        if (!text.contains("solution")) {
            return List.of();
        }
        return name.toLowerCase(Locale.ROOT).endsWith(".ipynb")
                ? Notebook.read(name, text)
                : MarkdownPage.read(name, text);
    }
}
