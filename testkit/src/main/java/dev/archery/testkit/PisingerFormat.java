package dev.archery.testkit;

import java.util.List;
import java.util.Optional;

/**
 * The parts of a file in which knapsack problems are usually published: a count and a capacity, on one line or two, a
 * line for each item, and perhaps a line of 0s and 1s that is a best choice. Pisinger gives an item's profit and then
 * its weight, and most judges the reverse. The caller reads the numbers, and so decides which forms they may have.
 *
 * @param <L> the words of a line
 * @param capacity the capacity, as it is written
 * @param choice the last line, if it has a 0 or a 1 for each item
 */
public record PisingerFormat<L extends List<String>>(String capacity, List<L> items, Optional<L> choice) {
    /**
     * Finds the parts of a file.
     *
     * @param <L> the words of a line
     * @param lines the lines that are not empty
     * @return the parts, or empty unless the file opens with a capacity and the count of the lines under it
     */
    public static <L extends List<String>> Optional<PisingerFormat<L>> of(List<L> lines) {
        int first = !lines.isEmpty() && lines.get(0).size() == 1 ? 2 : 1;
        if (lines.size() < first
                || lines.get(first - 1).size() != 3 - first
                || !lines.get(0).get(0).matches("\\d{1,9}")) {
            return Optional.empty();
        }
        int count = Integer.parseInt(lines.get(0).get(0));
        Optional<L> choice = Optional.of(lines.get(lines.size() - 1))
                .filter(last -> lines.size() == first + count + 1
                        && last.size() == count
                        && List.of("0", "1").containsAll(last));
        return lines.size() == first + count || choice.isPresent()
                ? Optional.of(new PisingerFormat<>(
                        lines.get(first - 1).get(2 - first), lines.subList(first, first + count), choice))
                : Optional.empty();
    }
}
