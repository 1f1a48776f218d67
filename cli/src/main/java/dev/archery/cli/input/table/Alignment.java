package dev.archery.cli.input.table;

import java.util.BitSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a line at the ends of the header's names, where a table is printed in right-aligned columns. Splitting it at its
 * spaces would shift the hits beside a cell that is blank or has two words.
 */
final class Alignment {
    private static final Pattern NAME = Pattern.compile("\\S+");

    private final BitSet read;
    private final int indent;
    private final int[] ends;

    /** With single spaces between the names, a row can line up by chance. R prints so, but always with row names. */
    private final boolean hasWideGaps;

    private Alignment(BitSet read, String headerLine, int[] ends) {
        this.read = read;
        this.ends = ends;
        indent = headerLine.length() - headerLine.stripLeading().length();
        hasWideGaps = headerLine.strip().contains("  ");
    }

    /** Returns null unless the header is padded with spaces, has one word for each column, and names no list. */
    static @Nullable Alignment of(Header header, BitSet read, String line) {
        if (!line.contains("  ") || IntStream.range(0, header.width()).anyMatch(header::namesAList)) {
            return null;
        }
        int[] ends = NAME.matcher(line).results().mapToInt(MatchResult::end).toArray();
        return ends.length == header.width() ? new Alignment(read, line, ends) : null;
    }

    /** Returns any text to the left of the header, and then a cell for each column, or null if the line is not aligned. */
    @Nullable
    Cells cut(String line) {
        int start = line.lastIndexOf(' ', indent - 1) + 1;
        String rowName = line.substring(0, start);
        int first = rowName.isBlank() ? 0 : 1;
        if ((first == 0 && !hasWideGaps) || line.contains("\t") || line.contains("\"")) {
            return null;
        }
        String[] cells = new String[first + ends.length];
        cells[0] = rowName;
        for (int column = 0; column < ends.length; column++) {
            // pandas pads 9 on the right to the width of 10, so a cell may end just after its name.
            int space = column == ends.length - 1 ? -1 : line.indexOf(' ', Math.max(start, ends[column]));
            int end = space < 0 ? line.length() : space;
            String cell = line.substring(start, end).strip();
            boolean endsEarly = space > 0 && !cell.isEmpty() && line.charAt(space - 1) == ' ';
            // Words that run past their name may have taken the next column's number with them.
            boolean mustBeOneWord = read.get(column) || space > ends[column];
            boolean hasStrayWords = cell.contains(mustBeOneWord ? " " : "  ");
            if (endsEarly || hasStrayWords || (read.get(column) && cell.isEmpty())) {
                return null;
            }
            cells[first + column] = cell;
            start = end;
        }
        return new Cells(cells);
    }
}
