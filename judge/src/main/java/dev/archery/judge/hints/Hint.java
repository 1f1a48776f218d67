package dev.archery.judge.hints;

import dev.archery.judge.text.Text;
import java.util.List;

/**
 * A likely mistake, and how to fix it.
 *
 * @param kinds one, or several if different mistakes give the very same answers
 */
public record Hint(List<String> kinds, Text text) {
    static Hint of(List<Mistake> causes) {
        List<String> kinds = causes.stream().map(Mistake::kind).toList();
        Text text = kinds.stream()
                .map(kind -> Text.of("hint." + kind))
                .reduce((first, second) -> Text.of("hint.or", first, second))
                .orElseThrow();
        text = kinds.size() > 1 ? Text.of("hint.one-of", text) : text;
        return new Hint(kinds, causes.stream().anyMatch(Mistake::isOnTies) ? Text.of("hint.tie-rule", text) : text);
    }
}
