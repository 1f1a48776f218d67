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

    /** The fault is in the code, and not in what runs it. */
    public static final class CodeException extends UnusableException {
        private static final long serialVersionUID = 1L;

        /** It is 0 if it is not known. */
        public final int line;

        public CodeException(int line, String key, Object... arguments) {
            super(key, arguments);
            this.line = line;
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
