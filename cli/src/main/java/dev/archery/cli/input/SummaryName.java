package dev.archery.cli.input;

import java.util.Locale;
import java.util.regex.Pattern;

/** How plainly a row's name says that the row sums up others. It has their shape, so nothing else would stop it. */
public enum SummaryName {
    /** Nothing but such a label, as {@code Total:} or {@code 합계 (kg)}. */
    TOTAL,
    /** Nothing but a word such as {@code Average}. */
    AVERAGE,
    /** It could be a label, as {@code All} or {@code Total weight}, or could not be decoded. The numbers decide. */
    PERHAPS,
    NONE;

    private static final String TOTALS = "(?:grand |sub ?)?totals?|sum|합 ?계|총 ?합계?|총 ?계|소 ?계";
    private static final String AVERAGES = "average|avg|mean|평 ?균";
    private static final Pattern IS_A_TOTAL = Pattern.compile(TOTALS);
    private static final Pattern IS_AN_AVERAGE = Pattern.compile(AVERAGES);
    private static final Pattern HAS_A_LABEL = Pattern.compile("(?<![a-z])(?:" + TOTALS + "|" + AVERAGES
            + "|overall)(?![a-z])|^\\W*all( items)?\\W*$|^총|전체|" + InputText.UNDECODED);

    /** Spares most names the slower patterns. */
    private static final String[] STEMS = {"total", "sum", "av", "mean", "all", "계", "총", "균", "전체", "\uFFFD"};

    public static SummaryName of(String name) {
        String lower = name.isEmpty() || Character.isDigit(name.charAt(0)) ? "" : name.toLowerCase(Locale.ROOT);
        for (String stem : STEMS) {
            if (lower.contains(stem)) {
                String words = Header.words(name);
                return IS_A_TOTAL.matcher(words).matches()
                        ? TOTAL
                        : IS_AN_AVERAGE.matcher(words).matches()
                                ? AVERAGE
                                : HAS_A_LABEL.matcher(words).find() ? PERHAPS : NONE;
            }
        }
        return NONE;
    }
}
