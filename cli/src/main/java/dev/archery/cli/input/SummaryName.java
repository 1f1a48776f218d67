package dev.archery.cli.input;

import java.util.Locale;
import java.util.regex.Pattern;

/** How plainly a cell says that its row sums up others. Such a row has their shape, so nothing else would stop it. */
public enum SummaryName {
    /** Nothing but the label of a total, as in {@code Total:}, {@code Total cost} or {@code 합계 (kg)}. */
    TOTAL,
    /** Nothing but a word such as {@code Average}. */
    AVERAGE,
    /** A phrase in the form of a label, as in {@code Food total}. It is one if the row's numbers are sums. */
    GROUP_TOTAL,
    /** It has a word of a label, as {@code Total Recall} does, or could not be decoded. */
    PERHAPS,
    NONE;

    private static final String MEASURES =
            " ?(?:weight|cost|size|value|price|amount|profit|benefit|score|금액|무게|중량|비용|용량|가치|점수|액|량)s?";
    private static final String TOTALS = "(?:grand |sub ?|running )?totals?|(?:총 ?)?합 ?계|총 ?합|[총소누] ?계|[合小總总][計计]";
    private static final String AVERAGES = "average|avg|mean|median|평 ?균";
    private static final Pattern IS_A_TOTAL =
            Pattern.compile("(?:" + TOTALS + "|sum|계|합|計)(?:" + MEASURES + ")?|총" + MEASURES);
    private static final Pattern IS_AN_AVERAGE = Pattern.compile("(?:" + AVERAGES + ")(?:" + MEASURES + ")?");
    private static final Pattern IS_A_GROUP_TOTAL = Pattern.compile(
            ".*(?<![a-z])(?:" + TOTALS + "| 계)(?: \\d+)?" + "|(?:grand |sub ?)total .*|(?:total|sum) (?:for|of) .*");
    private static final Pattern HAS_A_LABEL = Pattern.compile("(?<![a-z])(?:" + TOTALS + "|sum|" + AVERAGES
            + "|overall)(?![a-z])|^all( items)?$|^총|전체|" + InputText.UNDECODED);

    /** A path, or a name with an extension. */
    private static final Pattern FILE = Pattern.compile("[./~].*|\\S*/\\S*|.*\\S\\.[a-z][a-z\\d]{0,4}");

    /** Brackets, arrows and the like around a label. */
    private static final Pattern ORNAMENT = Pattern.compile("^[^\\p{L}\\d\uFFFD]+|[^\\p{L}\\d\uFFFD]+$");

    /** Spares most names the slower patterns. */
    private static final String[] STEMS = {"total", "sum", "ave", "avg", "mean", "median", "all"};

    private static final String CJK_STEMS = "계총합균체計计\uFFFD";

    public static SummaryName of(String cell) {
        if (!hasAStem(cell) || FILE.matcher(cell).matches()) {
            return NONE;
        }
        String words = ORNAMENT.matcher(Header.words(cell)).replaceAll("");
        if (IS_A_TOTAL.matcher(words).matches()) {
            return TOTAL;
        } else if (IS_AN_AVERAGE.matcher(words).matches()) {
            return AVERAGE;
        } else if (IS_A_GROUP_TOTAL.matcher(words).matches()) {
            return GROUP_TOTAL;
        }
        return HAS_A_LABEL.matcher(words).find() ? PERHAPS : NONE;
    }

    private static boolean hasAStem(String cell) {
        boolean hasLetters = false;
        for (int at = 0; at < cell.length(); at++) {
            char c = cell.charAt(at);
            if (c > 127 && CJK_STEMS.indexOf(c) >= 0) {
                return true;
            }
            hasLetters |= c >= 'A' && c <= 'z';
        }
        String lower = hasLetters ? cell.toLowerCase(Locale.ROOT) : "";
        for (String stem : STEMS) {
            if (lower.contains(stem)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the cell holds nothing but a label, and so marks its row whatever the numbers are. */
    public boolean isAlone() {
        return this == TOTAL || this == AVERAGE;
    }
}
