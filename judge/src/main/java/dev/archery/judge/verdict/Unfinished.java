package dev.archery.judge.verdict;

import dev.archery.Contest;
import dev.archery.judge.text.Lists;
import dev.archery.judge.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * What a solution was doing when its check was stopped, and for how long.
 *
 * @param input null if its file had yet to load
 */
public record Unfinished(@Nullable Contest input, double seconds) {
    public Text text() {
        return input == null
                ? Text.of("unfinished.loading", seconds)
                : Text.of("unfinished.input", Lists.asTyped(input), seconds);
    }
}
