package dev.archery.cli.pack;

import dev.archery.cli.input.Header;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows a column that gives the unit of the numbers beside it. */
final class Units {
    private static final Pattern NAME = Pattern.compile(
            "((weight|mass|size|cost|price|value|time|무게|중량|용량) ?)?(units?|uom|currency|단위|통화)|unit of measure(ment)?");

    /** One pattern for each quantity, so that the sizes S, M and L do not pass for seconds, metres and litres. */
    private static final List<Pattern> KINDS = Stream.of(
                    "[mk]?gs?|(kilo)?grams?|t|ton(ne)?s?|lbs?|pounds?|oz|ounces?|(킬로)?그램|톤",
                    "([kmgt]i?)?b|bytes?",
                    "m?s|sec(ond)?s?|min(ute)?s?|h|hrs?|hours?|d|days?|weeks?|months?|초|분|시간|일|주|개월",
                    "[mc]?l|lit(re|er)s?|gal|cc|리터",
                    "[mck]?m|in|ft",
                    "\\p{Sc}|usd|eur|gbp|krw|jpy|cny|cad|aud|chf|[천만억]? ?원|달러|엔|유로")
            .map(units -> Pattern.compile(units, Pattern.CASE_INSENSITIVE))
            .toList();

    private Units() {}

    static boolean isOfMeasure(String cell) {
        return KINDS.stream().anyMatch(kind -> kind.matcher(cell).matches());
    }

    static boolean areIn(String name, ColumnCells cells) {
        return NAME.matcher(Header.words(name)).matches()
                || KINDS.stream().anyMatch(kind -> cells.texts().allMatch(kind.asMatchPredicate()));
    }
}
