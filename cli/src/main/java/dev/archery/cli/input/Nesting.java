package dev.archery.cli.input;

/** Follows the strings and brackets of JSON that may be broken: enough to tell where a value ends, and no more. */
final class Nesting {
    private long braces;
    private long brackets;
    private boolean inString;
    private boolean escaped;
    private char last = ' ';

    void follow(char c) {
        if (inString) {
            inString = escaped || c != '"';
            escaped = !escaped && c == '\\';
        } else if (c > ' ') {
            inString = c == '"';
            braces += c == '{' ? 1 : c == '}' ? -1 : 0;
            brackets += c == '[' ? 1 : c == ']' ? -1 : 0;
            last = c;
        }
    }

    boolean inString() {
        return inString;
    }

    /** Goes by braces alone, so that a lost bracket does not carry an object on into the next. */
    boolean isOutsideObjects() {
        return braces <= 0 && !inString;
    }

    boolean isOutside() {
        return isOutsideObjects() && brackets <= 0;
    }

    /** Returns whether an object could validly begin here. */
    boolean expectsAValue() {
        return last == ':' || last == '[' || (last == ',' && brackets > 0);
    }

    boolean isMidSentence() {
        return last == ':' || last == '[' || last == ',' || last == '{';
    }
}
