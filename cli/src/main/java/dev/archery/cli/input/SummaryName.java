package dev.archery.cli.input;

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

    /** A class apart, so that a file without such words does not pay for compiling them. */
    private static final class Forms {
        static final String MEASURES =
                " ?(?:weight|cost|size|value|price|amount|profit|benefit|score|금액|무게|중량|비용|용량|가치|점수|액|량)s?";
        static final String TOTALS = "(?:grand |sub ?|running )?totals?|(?:총 ?)?합 ?계|총 ?합|[총소누] ?계|[合小總总][計计]";
        static final String AVERAGES = "average|avg|mean|median|평 ?균";
        static final Pattern IS_A_TOTAL =
                Pattern.compile("(?:" + TOTALS + "|sum|계|합|計)(?:" + MEASURES + ")?|총" + MEASURES);
        static final Pattern IS_AN_AVERAGE = Pattern.compile("(?:" + AVERAGES + ")(?:" + MEASURES + ")?");
        static final Pattern IS_A_GROUP_TOTAL = Pattern.compile(".*(?<!\\p{L})(?:" + TOTALS + "|계)(?: \\d+)?"
                + "|(?:grand |sub ?)total .*|(?:total|sum) (?:for|of) .*");
        static final Pattern HAS_A_LABEL = Pattern.compile("(?<![a-z])(?:" + TOTALS + "|sum|" + AVERAGES
                + "|overall)(?![a-z])|^all( items)?$|^총|전체|" + InputText.UNDECODED);

        /** A path, or a name with an extension. */
        static final Pattern FILE = Pattern.compile("[./~].*|[^\\s(\\[]*/\\S*|.*\\S\\.[a-z][a-z\\d]{0,4}");

        /** Brackets, arrows and the like around a label. */
        static final Pattern ORNAMENT = Pattern.compile("^[^\\p{L}\\d\uFFFD]+|[^\\p{L}\\d\uFFFD]+$");
    }

    /** Only a cell with "total", one of these or a full-width letter is worth the slower patterns. */
    private static final String[] WORDS = {"sum", "average", "avg", "mean", "median", "all"};

    private static final String CJK_STEMS = "계총합균체計计";

    /** The full-width forms begin here. The mark of an undecoded byte comes after them. */
    private static final char FULL_WIDTH = '\uFF00';

    public static SummaryName of(String cell) {
        if (!hasAStem(cell) || Forms.FILE.matcher(cell).matches()) {
            return NONE;
        }
        String words = Forms.ORNAMENT.matcher(Header.words(cell)).replaceAll("");
        if (Forms.IS_A_TOTAL.matcher(words).matches()) {
            return TOTAL;
        } else if (Forms.IS_AN_AVERAGE.matcher(words).matches()) {
            return AVERAGE;
        } else if (Forms.IS_A_GROUP_TOTAL.matcher(words).matches()) {
            return GROUP_TOTAL;
        }
        return Forms.HAS_A_LABEL.matcher(words).find() ? PERHAPS : NONE;
    }

    private static boolean hasAStem(String cell) {
        for (int at = 0; at < cell.length(); at++) {
            char c = cell.charAt(at);
            if (c > 127 ? CJK_STEMS.indexOf(c) >= 0 || c > FULL_WIDTH : c >= 'A' && beginsAStem(cell, at)) {
                return true;
            }
        }
        return false;
    }

    /** "Subtotal" has one, but "summer" and "small" do not. */
    private static boolean beginsAStem(String cell, int at) {
        int lower = cell.charAt(at) | ' ';
        if (lower == 't') {
            return cell.regionMatches(true, at, "total", 0, 5);
        } else if (at > 0 && Character.isLowerCase(cell.charAt(at - 1)) && lower == cell.charAt(at)) {
            return false;
        }
        for (String word : WORDS) {
            int end = at + word.length();
            if (word.charAt(0) == lower && cell.regionMatches(true, at, word, 0, word.length())) {
                return end == cell.length() || !Character.isLowerCase(cell.charAt(end));
            }
        }
        return false;
    }

    /** Returns whether the cell holds nothing but a label, and so marks its row whatever the numbers are. */
    public boolean isAlone() {
        return this == TOTAL || this == AVERAGE;
    }
}
