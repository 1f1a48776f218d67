package dev.archery.cli.input.table;

import dev.archery.cli.input.InputText;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a line at the ends of the header's names, where a table is printed in right-aligned columns. Splitting it at its
 * spaces would shift the hits beside a cell that is blank or has two words.
 */
final class Alignment {
    private static final Pattern NAME = Pattern.compile("\\S+");
    private static final Predicate<String> WORDS_AND_A_HIT =
            Pattern.compile(" \\d+$").asPredicate();

    private final BitSet read;
    private final String headerLine;
    private final boolean isAscii;
    private final int width;

    /** Where the header's first name begins, where each name ends, and where its line ends. */
    private final int[] edges;

    /** With single spaces between the names, a row can line up by chance. R prints so, but always with row names. */
    private final boolean hasWideGaps;

    private final Consumer<String> notes;
    private boolean hasDoubted;

    private Alignment(BitSet read, String headerLine, int[] edges, Consumer<String> notes) {
        this.read = read;
        this.headerLine = headerLine;
        this.edges = edges;
        this.notes = notes;
        width = edges.length - 2;
        isAscii = InputText.isAscii(headerLine);
        hasWideGaps = headerLine.strip().contains("  ");
    }

    /** Returns null unless the header is padded with spaces, has one word for each column, and names no list. */
    static @Nullable Alignment of(Header header, BitSet read, String line, Consumer<String> notes) {
        if (!line.contains("  ") || IntStream.range(0, header.width()).anyMatch(header::namesAList)) {
            return null;
        }
        IntStream.Builder found =
                IntStream.builder().add(line.length() - line.stripLeading().length());
        NAME.matcher(line).results().forEach(name -> found.add(name.end()));
        int[] edges = found.add(line.length()).build().toArray();
        return edges.length == header.width() + 2 ? new Alignment(read, line, edges, notes) : null;
    }

    /**
     * Returns any text to the left of the header, and then a cell for each column, or null if the line is not aligned.
     *
     * @param split the line's cells as its spaces separate them
     */
    @Nullable
    Cells cut(String line, Cells split) {
        if (line.contains("\t") || line.contains("\"")) {
            return null;
        }
        List<int[]> choices = isAscii && InputText.isAscii(line) ? List.of(edges) : edgesForEachPadding(line);
        int[] nearest = choices.get(0);
        Cells cut = cut(line, nearest);
        boolean paddingsAgree = choices.stream().allMatch(below -> Arrays.equals(below, 0, width, nearest, 0, width));
        boolean isCertain =
                paddingsAgree ? cut == null || hasItsNumbers(cut) : overhang(line, nearest) == 0 && split.equals(cut);
        return isCertain ? cut : likeliest(line, choices, split);
    }

    /** The likeliest come first: those that make the line as long as the header. */
    private List<int[]> edgesForEachPadding(String line) {
        return Arrays.stream(Padding.values())
                .map(padding -> padding.below(headerLine, edges, line))
                .sorted(Comparator.comparingInt(below -> Math.abs(overhang(line, below))))
                .toList();
    }

    /**
     * With the wrong padding a line can fit one column off, and a blank may be just a wide gap. So only a row's name may
     * overrule a split that works.
     */
    private @Nullable Cells likeliest(String line, List<int[]> choices, Cells split) {
        List<Cells> cuts = choices.stream()
                .map(below -> cut(line, below))
                .filter(Objects::nonNull)
                .filter(cells -> cells.subList(0, cells.size() - 1).stream().noneMatch(WORDS_AND_A_HIT))
                .sorted(Comparator.comparing(cells -> !hasItsNumbers(cells)))
                .toList();
        if (split.size() > width || !hasItsNumbers(split)) {
            return cuts.isEmpty() ? null : cuts.get(0);
        }
        for (Cells cells : cuts) {
            if (cells.size() > width && (cells.isNumber(0) || hasItsNumbers(cells))) {
                return cells;
            }
        }
        if (!hasDoubted
                && !cuts.isEmpty()
                && !cuts.get(0).subList(0, split.size()).equals(split)) {
            hasDoubted = true;
            notes.accept(
                    "was split at its spaces, as such rows are below, though it may have a blank cell; if it has, save the table as CSV");
        }
        return split;
    }

    private boolean hasItsNumbers(Cells cells) {
        int first = cells.size() > width ? 1 : 0;
        return read.stream().allMatch(column -> cells.isNumber(first + column));
    }

    private @Nullable Cells cut(String line, int[] edges) {
        int start = line.lastIndexOf(' ', edges[0] - 1) + 1;
        String rowName = line.substring(0, start);
        int first = rowName.isBlank() ? 0 : 1;
        if (first == 0 && !hasWideGaps) {
            return null;
        }
        String[] cells = new String[first + width];
        cells[0] = rowName;
        for (int column = 0; column < width; column++) {
            int edge = edges[column + 1];
            // pandas pads 9 on the right to the width of 10, so a cell may end just after its name.
            int space = column == width - 1 ? -1 : line.indexOf(' ', Math.max(start, edge));
            int end = space < 0 ? line.length() : space;
            String cell = line.substring(start, end).strip();
            boolean endsEarly = space > 0 && !cell.isEmpty() && line.charAt(space - 1) == ' ';
            // Words that run past their name may have taken the next column's number with them.
            boolean mustBeOneWord = read.get(column) || space > edge;
            boolean hasStrayWords = cell.contains(mustBeOneWord ? " " : "  ");
            // A number is really missing only if its place is empty in a line as long as the header.
            boolean isPushedAside = read.get(column) && cell.isEmpty() && (start >= edge || overhang(line, edges) != 0);
            if (endsEarly || hasStrayWords || isPushedAside) {
                return null;
            }
            cells[first + column] = cell;
            start = end;
        }
        return new Cells(cells);
    }

    private static int overhang(String line, int[] edges) {
        return line.length() - edges[edges.length - 1];
    }
}
