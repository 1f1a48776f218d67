package dev.archery.judge.language;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A solution's text, under the user's own name for its file.
 *
 * @param line where it begins in that file
 */
public record Source(String name, String text, Language language, int line) {
    // These repeat possessively, since the matcher in the web page would recurse for each character of a long comment.
    private static final Pattern SLASHED_COMMENT =
            Pattern.compile("\"(?:\\\\.|[^\"\\\\\\n])*+\"|//[^\\n]*|/\\*(?:[^*]++|\\*(?!/))*+\\*/");
    private static final Pattern PYTHON_COMMENT =
            Pattern.compile("\"\"\"(?:[^\"]++|\"(?!\"\"))*+\"\"\"|'''(?:[^']++|'(?!''))*+'''|#[^\\n]*");

    /** Returns the text with its comments blanked out, and its line breaks where they were. */
    public String code() {
        return comments().replaceAll(found -> found.group().replaceAll("[^\\n]", " "));
    }

    private Matcher comments() {
        return (language instanceof Python ? PYTHON_COMMENT : SLASHED_COMMENT).matcher(text);
    }

    /** Returns the first line of the file on which a character stands in the code or in a string, not in a comment. */
    public OptionalInt firstLineWith(char c) {
        int at = text.indexOf(c);
        for (Matcher comment = comments(); at >= 0 && comment.find() && comment.start() <= at; ) {
            boolean isAString = !(language instanceof Python) && text.charAt(comment.start()) == '"';
            at = isAString || comment.end() <= at ? at : text.indexOf(c, comment.end());
        }
        return at < 0
                ? OptionalInt.empty()
                : OptionalInt.of(line
                        + (int) text.chars()
                                .limit(at)
                                .filter(end -> end == '\n')
                                .count());
    }

    /** Returns the unindented line that begins the statement in which a line stands. */
    String statementAround(int line) {
        return code().lines()
                .limit(line)
                .filter(Pattern.compile("^\\w").asPredicate())
                .reduce("", (earlier, later) -> later);
    }

    /** Returns the numbers of the lines of code on which a pattern begins. */
    List<Integer> linesOf(String regex) {
        String code = code();
        return Pattern.compile(regex, Pattern.MULTILINE)
                .matcher(code)
                .results()
                .map(found -> 1
                        + (int) code.chars()
                                .limit(found.start())
                                .filter(c -> c == '\n')
                                .count())
                .toList();
    }
}
