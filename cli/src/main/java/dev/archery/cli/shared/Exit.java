package dev.archery.cli.shared;

/** The exit statuses. */
public final class Exit {
    public static final int DONE = 0;
    public static final int WRONG = 1;
    public static final int BAD_INPUT = 2;
    public static final int GAVE_UP = 3;
    public static final int NO_CHOICE = 4;

    private Exit() {}
}
