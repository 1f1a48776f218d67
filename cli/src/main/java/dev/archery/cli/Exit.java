package dev.archery.cli;

/** The exit statuses. */
final class Exit {
    static final int DONE = 0;
    static final int WRONG = 1;
    static final int BAD_INPUT = 2;
    static final int GAVE_UP = 3;

    private Exit() {}
}
