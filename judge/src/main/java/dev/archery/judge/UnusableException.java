package dev.archery.judge;

/** The solution cannot be run at all. The message says why, and what to do. */
public final class UnusableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnusableException(String message) {
        super(message);
    }

    static UnusableException noSolution(String file, String signature) {
        return new UnusableException(file + " has no function to check: define " + signature);
    }

    static UnusableException compileError(String file, String message) {
        return new UnusableException(file + " does not compile; mend it and check again\n" + message.stripTrailing());
    }
}
