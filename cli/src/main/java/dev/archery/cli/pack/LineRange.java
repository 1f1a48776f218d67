package dev.archery.cli.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Lines of a file, as a flag names them: {@code 7} or {@code 7-9}. Both ends are included. */
record LineRange(long first, long last) {
    static final class Parser implements ITypeConverter<LineRange> {
        @Override
        public LineRange convert(String text) {
            Matcher ends = Pattern.compile("([1-9]\\d{0,17})(?:-(\\d{1,18}))?").matcher(text.strip());
            if (ends.matches()) {
                long first = Long.parseLong(ends.group(1));
                long last = ends.group(2) == null ? first : Long.parseLong(ends.group(2));
                if (first <= last) {
                    return new LineRange(first, last);
                }
            }
            throw new TypeConversionException("'" + text + "' is not a line such as 7, or a range such as 7-9");
        }
    }

    /** Returns the lines as a flag takes them, with consecutive ones joined into ranges. */
    static List<String> covering(List<Long> lines) {
        List<LineRange> ranges = new ArrayList<>();
        for (long line : lines.stream().sorted().distinct().toList()) {
            boolean continues = !ranges.isEmpty() && ranges.get(ranges.size() - 1).last == line - 1;
            ranges.add(new LineRange(continues ? ranges.remove(ranges.size() - 1).first : line, line));
        }
        return ranges.stream().map(LineRange::toString).toList();
    }

    static boolean contain(List<LineRange> ranges, long line) {
        return !ranges.isEmpty() && ranges.stream().anyMatch(range -> range.first <= line && line <= range.last);
    }

    @Override
    public String toString() {
        return first == last ? Long.toString(first) : first + "-" + last;
    }
}
