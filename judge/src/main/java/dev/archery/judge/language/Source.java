package dev.archery.judge.language;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** A solution's text, under the user's own name for its file. */
public record Source(String name, String text, Language language) {
    private static final Pattern SLASHED_COMMENT =
            Pattern.compile("\"(?:\\\\.|[^\"\\\\\\n])*+\"|//[^\\n]*|/\\*(?s:.*?)\\*/");
    private static final Pattern PYTHON_COMMENT = Pattern.compile("\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|#[^\\n]*");

    private static final Pattern PARAMETERS =
            Pattern.compile("\\bsolution\\s*(?:=\\s*(?:function\\s*)?)?\\(([^(),]+),([^(),]+)(,[^()]*)?\\)");
    private static final Pattern OF_ANOTHER_PUZZLE =
            Pattern.compile("(?i)\\bstr(ing)?\\b|]\\s*\\[|\\[\\[|<\\s*(vector|Array|IntArray)");

    /** Returns the text with its comments blanked out, and its line breaks where they were. */
    String code() {
        Pattern comments = language instanceof Python ? PYTHON_COMMENT : SLASHED_COMMENT;
        return comments.matcher(text).replaceAll(found -> found.group().replaceAll("[^\\n]", " "));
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

    /**
     * Returns whether there is a {@code solution} of a number and a list. Other puzzles have those too, so the list must
     * be called {@code info}, or else the code must know of the ten rings and of {@code -1}.
     */
    public boolean isOfThisPuzzle() {
        String code = code();
        boolean looksLikeArchery = code.matches("(?s).*\\b1[01]\\b.*") && code.contains("-1");
        return PARAMETERS.matcher(code).results().anyMatch(found -> {
            String more = Objects.requireNonNullElse(found.group(3), "");
            boolean hasTwo = more.matches("(?s)(,\\s*)?|.*(=|size_t|_len).*");
            return hasTwo
                    && !OF_ANOTHER_PUZZLE.matcher(found.group()).find()
                    && (looksLikeArchery || found.group(2).matches("(?s).*\\binfo\\b.*"));
        });
    }
}
