package dev.archery.judge.language;

import java.util.List;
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
        Pattern comments = language instanceof Python ? PYTHON_COMMENT : SLASHED_COMMENT;
        return comments.matcher(text).replaceAll(found -> found.group().replaceAll("[^\\n]", " "));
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
