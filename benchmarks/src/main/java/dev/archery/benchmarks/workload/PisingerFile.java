package dev.archery.benchmarks.workload;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A file with a line {@code count capacity}, then {@code count} lines {@code profit weight}, and perhaps a line of 0s
 * and 1s that is a published best choice.
 */
public record PisingerFile(Path path, Instance only, OptionalLong publishedOptimum) implements Board {
    public static final String PREFIX = "file:";

    /** Reads each file in a folder, other than notes and tables such as {@code README.md} and {@code optima.tsv}. */
    public static List<Board> readAll(Path folder) {
        List<Board> boards;
        try (Stream<Path> files = Files.list(folder)) {
            boards = files.filter(Files::isRegularFile)
                    .filter(file -> !file.getFileName().toString().matches("\\..*|README.*|.*\\.(md|tsv)"))
                    .<Board>map(PisingerFile::read)
                    .sorted(Comparator.comparing(Board::family)
                            .thenComparing(Board::rings)
                            .thenComparing(Board::name))
                    .toList();
        } catch (IOException e) {
            throw new IllegalArgumentException(folder + " is not a folder that can be read", e);
        }
        if (boards.isEmpty()) {
            throw new IllegalArgumentException(folder + " holds no knapsack files");
        }
        return boards;
    }

    public static PisingerFile read(Path path) {
        try (InputStream bytes = BOMInputStream.builder().setPath(path).get()) {
            String text = new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
            return parse(
                    path,
                    Arrays.stream(text.strip().split("\\s+"))
                            .mapToLong(PisingerFile::number)
                            .toArray());
        } catch (IOException | IllegalArgumentException e) {
            throw new IllegalArgumentException(path + " is not a knapsack file in UTF-8: " + e.getMessage(), e);
        }
    }

    private static long number(String word) {
        if (!word.matches("\\d{1,18}")) {
            throw new IllegalArgumentException(
                    word.isEmpty() ? "it is empty" : String.format("'%.20s' is not a whole number", word));
        }
        return Long.parseLong(word);
    }

    private static PisingerFile parse(Path path, long[] numbers) {
        long count = numbers[0];
        boolean solved = numbers.length == 2 + 3 * count;
        if (count < 1 || count > numbers.length || (!solved && numbers.length != 2 + 2 * count)) {
            throw new IllegalArgumentException(
                    "it promises " + count + " items, but has " + numbers.length + " numbers");
        }
        int items = (int) count;
        long[] profits = IntStream.range(0, items)
                .mapToLong(item -> numbers[2 + 2 * item])
                .toArray();
        long[] weights = IntStream.range(0, items)
                .mapToLong(item -> numbers[3 + 2 * item])
                .toArray();
        Instance instance = new Instance(profits, weights, numbers[1]);
        // Making the contest once refuses numbers out of range now, by the file's name.
        instance.contest();
        if (!solved) {
            return new PisingerFile(path, instance, OptionalLong.empty());
        }
        long optimum = IntStream.range(0, items)
                .mapToLong(item -> profits[item] * numbers[2 + 2 * items + item])
                .sum();
        return new PisingerFile(path, instance, OptionalLong.of(optimum));
    }

    @Override
    public String spec() {
        return PREFIX + path.toAbsolutePath();
    }

    @Override
    public String name() {
        return path.getFileName().toString();
    }

    /** His names are {@code knapPI_TYPE_ITEMS_RANGE_NUMBER}. */
    @Override
    public String family() {
        return name().matches("knapPI_\\d+_.*") ? "Pisinger's type " + name().split("_", -1)[1] : "files";
    }

    @Override
    public int rings() {
        return only.values.length;
    }

    @Override
    public int instances() {
        return 1;
    }

    @Override
    public Instance instance(int index) {
        return only;
    }
}
