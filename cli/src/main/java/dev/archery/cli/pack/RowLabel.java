package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.Header;
import dev.archery.cli.input.SummaryName;
import java.util.regex.Pattern;

/** The cell of a row that says most plainly that the row sums up others. */
record RowLabel(SummaryName kind, String text) {
    static final RowLabel NONE = new RowLabel(SummaryName.NONE, "");

    /** What else people put under a list, beside its total. */
    private static final Pattern FOOTER = Pattern.compile(
            "(total |max(imum)? |weight |remaining )?(capacity|budget|limit)|remaining|remainder|unused|count|tax|vat"
                    + "|(max|min)(imum)?( weight| size| cost)?|(총 ?|남은 ?)?(예산|한도|용량)|잔액|잔여|최대|최소|개수|부가세");

    static RowLabel of(Cells row, boolean isNearAnEnd) {
        RowLabel plainest = NONE;
        for (int column = 0; column < row.size(); column++) {
            String cell = row.isSimple(column) ? "" : row.get(column);
            SummaryName kind = SummaryName.of(cell);
            // Beside a name, these words are more often a rating or a category.
            if ((kind == SummaryName.AVERAGE || cell.equalsIgnoreCase("all")) && !cell.equals(firstText(row))) {
                kind = kind == SummaryName.AVERAGE && isNearAnEnd ? SummaryName.PERHAPS : SummaryName.NONE;
            }
            if (kind.compareTo(plainest.kind) < 0) {
                plainest = new RowLabel(kind, cell);
            }
        }
        return plainest;
    }

    /** Returns the first cell that is neither empty nor an amount, or an empty text. */
    static String firstText(Cells row) {
        for (int column = 0; column < row.size(); column++) {
            if (!Amount.isIn(row, column) && !isBlank(row.get(column))) {
                return row.get(column);
            }
        }
        return "";
    }

    /** A database prints NULL as the name of a total. */
    static boolean isBlank(String cell) {
        return cell.isEmpty() || cell.equals("NULL");
    }

    static boolean isAFooter(String text) {
        return FOOTER.matcher(Header.words(text)).matches()
                || (text.contains(":") && Notes.MARKER.matcher(text).matches());
    }
}
