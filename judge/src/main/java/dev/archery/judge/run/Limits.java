package dev.archery.judge.run;

import java.time.Duration;

/** What one call may use. Starting up, which runs the file's top level, has a limit of its own. */
public record Limits(Duration call, Duration startUp, long memoryBytes, long outputBytes) {
    /** The time for a call is the puzzle's own. */
    public static final Limits STANDARD =
            new Limits(Duration.ofSeconds(10), Duration.ofSeconds(30), 1L << 30, 256L << 20);

    static final Limits FOR_TOOLS = new Limits(Duration.ofMinutes(5), Duration.ZERO, 8L << 30, 256L << 20);
}
