package dev.archery.judge.text;

import dev.archery.Contest;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes an input of the puzzle. */
public final class Inputs {
    private Inputs() {}

    /** Returns it as the site's test form and {@code --case} take it: {@code 2, [0,1,0,1,0,0,0,0,0,0,0]}. */
    public static String asTyped(Contest input) {
        return IntStream.range(0, input.rings())
                .mapToObj(ring -> Long.toString(input.hits(ring)))
                .collect(Collectors.joining(",", input.arrows() + ", [", "]"));
    }
}
