package dev.archery.judge.text;

/** The solution cannot be run at all. The text says why, and what to do. Its further lines may be a compiler's. */
public sealed class UnusableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Text text;

    /** The file does not compile. */
    public static final class CompileException extends UnusableException {
        private static final long serialVersionUID = 1L;

        public CompileException(String file, String tool, String errors) {
            super("compile", file, tool, errors);
        }
    }

    public UnusableException(String key, Object... arguments) {
        this.text = Text.of("error." + key, arguments);
    }

    public Text text() {
        return text;
    }

    @Override
    public String getMessage() {
        return text.toString();
    }
}
