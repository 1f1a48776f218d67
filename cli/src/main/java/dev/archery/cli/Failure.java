package dev.archery.cli;

/** Ends a command, or one row of a batch, with a line for the user and an exit status. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    Failure(int status, String message) {
        super(message);
        this.status = status;
    }

    static Failure usage(String message) {
        return new Failure(Exit.BAD_INPUT, message);
    }

    int status() {
        return status;
    }
}
