package dev.archery.cli.shared;

/** Ends a command, or one row of a batch, with a line for the user and an exit status. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    public Failure(int status, String message) {
        super(message);
        this.status = status;
    }

    public static Failure usage(String message) {
        return new Failure(Exit.BAD_INPUT, message);
    }

    public int status() {
        return status;
    }
}
