package dev.archery.judge.source;

import dev.archery.judge.language.Source;
import java.io.File;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a file's name and text say about its puzzle. Every puzzle's function is called {@code solution}, and many take a
 * number and a list, so it takes more than that.
 *
 * @param code the text without its comments
 */
record Clues(String path, String text, String code) {
    private static final String NOT_A_CALL = "(?<![.(=] ?|assert |return )";

    /** What may follow the list: a trailing comma, a parameter with a default, or C's length of the list. */
    private static final String HARMLESS_THIRD = "(?s),\\s*|[^,]*,[^,]*(=|size_t|_len).*";

    /** The first two parameters and any others. The closing bracket may be missing, as in a file that does not compile. */
    private static final Pattern PARAMETERS = Pattern.compile(NOT_A_CALL
            + "\\bsolution\\s*(?:=\\s*(?:function\\s*)?)?\\(\\s*([^(),\\d\\s][^(),]*),\\s*([^(),\\n]+)(,[^()]*)?");

    private static final Pattern LIST = Pattern.compile("\\[|\\*|vector|[Ll]ist|Array");
    private static final Pattern NO_LIST_OF_NUMBERS = Pattern.compile(
            "(?i)\\bstr(ing)?\\b|]\\s*\\[|\\[\\[|[<\\[]\\s*(vector|list|(Int)?Array)|^(int|long) +\\w+\\s*$");
    private static final Pattern TITLE = Pattern.compile("양궁|(?<!\\d)92342(?!\\d)");

    static Clues of(Source source) {
        return new Clues(source.name(), source.text(), source.code());
    }

    /** The site's template calls the list {@code info}. Where that is renamed, the puzzle or its players must be named. */
    boolean arePlain() {
        return lists().anyMatch(Pattern.compile("(?i)\\binfo\\b").asPredicate())
                || (takesANumberAndAList()
                        && has("\\b1[01]\\b")
                        && has("-1\\b")
                        && (isFiledAsThePuzzle() || TITLE.matcher(text).find() || has("(?i)peach")));
    }

    /** Returns whether it could be a solution with other names: it has 11 as a length or a limit, or {@code 10 - i}, and {@code [-1]}. */
    boolean areSuggestive() {
        return takesANumberAndAList()
                && has("([(\\[*<]|[=<>]=)\\s*11\\b|\\b10\\s*-\\s*[a-z]")
                && has("[\\[{(]\\s*-1\\s*[]})]");
    }

    private boolean takesANumberAndAList() {
        return lists().findAny().isPresent();
    }

    /** Only the file and the two folders above it count, and the English word only in the former: this project has that name too. */
    boolean isFiledAsThePuzzle() {
        File file = new File(Normalizer.normalize(path, Normalizer.Form.NFC));
        return Stream.iterate(file, Objects::nonNull, File::getParentFile)
                        .limit(3)
                        .anyMatch(part -> TITLE.matcher(part.getName()).find())
                || file.getName().toLowerCase(Locale.ROOT).contains("archery");
    }

    /** Returns the second parameter of each {@code solution} that can be called with a number and a list of numbers. */
    private Stream<String> lists() {
        return PARAMETERS
                .matcher(code)
                .results()
                .filter(found -> found.group(3) == null || found.group(3).matches(HARMLESS_THIRD))
                .filter(found -> !LIST.matcher(found.group(1)).find())
                .map(found -> found.group(2))
                .filter(NO_LIST_OF_NUMBERS.asPredicate().negate());
    }

    private boolean has(String regex) {
        return Pattern.compile(regex).matcher(code).find();
    }
}
