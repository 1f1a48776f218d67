package dev.archery.cli.solve;

/** Writes the result of each row in one {@link Format}. A cause may quote the input, and so is not to be trusted. */
interface Results {
    /** An attempt that is not proved is always marked as such, and so is a ranking that is not complete. */
    void solved(long line, Answer answer);

    void failed(long line, String cause);
}
