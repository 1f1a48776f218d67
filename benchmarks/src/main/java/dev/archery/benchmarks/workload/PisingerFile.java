package dev.archery.benchmarks.workload;

import dev.archery.testkit.Items;
import dev.archery.testkit.PisingerFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;

/** A board from a file in {@link PisingerFormat}, with the profit before the weight. */
record PisingerFile(Path path, Items items, OptionalLong publishedOptimum) {
    private static final String PREFIX = "file:";

    static Optional<Path> pathIn(String spec) {
        String rest = spec.replaceFirst("^" + Board.PACK, "");
        return rest.startsWith(PREFIX) ? Optional.of(Path.of(rest.substring(PREFIX.length()))) : Optional.empty();
    }

    /** Reads a file, or each file in a folder other than notes and tables such as {@code README.md} and {@code optima.tsv}. */
    static List<Board> boardsAt(Path path, boolean asPackings) {
        if (Files.notExists(path)) {
            throw new IllegalArgumentException("there is no file or folder " + path);
        }
        return Files.isDirectory(path)
                ? readAll(path, asPackings)
                : List.of(read(path).board(path, asPackings));
    }

    private static List<Board> readAll(Path folder, boolean asPackings) {
        List<Board> boards;
        try (Stream<Path> files = Files.list(folder)) {
            boards = files.filter(Files::isRegularFile)
                    .filter(file -> !file.getFileName().toString().matches("\\..*|README.*|.*\\.(md|tsv)"))
                    .map(PisingerFile::read)
                    .sorted(Comparator.comparingInt(
                                    (PisingerFile file) -> file.items.list().size())
                            .thenComparing(PisingerFile::path))
                    .map(file -> file.board(file.path.getFileName(), asPackings))
                    .toList();
        } catch (IOException e) {
            throw new IllegalArgumentException(folder + " is not a folder that can be read", e);
        }
        if (boards.isEmpty()) {
            throw new IllegalArgumentException(folder + " holds no knapsack files");
        }
        return boards;
    }

    static PisingerFile read(Path path) {
        try (InputStream bytes = BOMInputStream.builder().setPath(path).get()) {
            String text = new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
            List<List<String>> lines = text.lines()
                    .filter(line -> !line.isBlank())
                    .map(line -> List.of(line.strip().split("\\s+")))
                    .toList();
            return of(
                    path,
                    PisingerFormat.of(lines)
                            .orElseThrow(() -> new IllegalArgumentException(
                                    "it does not open with the count of its items and a capacity")));
        } catch (IOException | IllegalArgumentException e) {
            throw new IllegalArgumentException(path + " is not a knapsack file in UTF-8: " + e.getMessage(), e);
        }
    }

    private static PisingerFile of(Path path, PisingerFormat<List<String>> file) {
        if (file.items().isEmpty() || file.items().stream().anyMatch(item -> item.size() != 2)) {
            throw new IllegalArgumentException("each item needs a profit and a weight");
        }
        Items items = new Items(
                file.items().stream()
                        .map(item -> new Items.Item(number(item.get(0)), number(item.get(1)), 1))
                        .toList(),
                number(file.capacity()));
        // Making the contest once refuses numbers out of range now, by the file's name.
        items.contest();
        OptionalLong optimum = file.choice().stream()
                .mapToLong(choice -> IntStream.range(0, items.list().size())
                        .mapToLong(item -> items.list().get(item).profit() * number(choice.get(item)))
                        .sum())
                .findAny();
        return new PisingerFile(path, items, optimum);
    }

    private static long number(String word) {
        if (!word.matches("\\d{1,18}")) {
            throw new IllegalArgumentException(String.format("'%.20s' is not a whole number", word));
        }
        return Long.parseLong(word);
    }

    private Board board(Path label, boolean isPacking) {
        return new Board(
                (isPacking ? Board.PACK : "") + PREFIX + path.toAbsolutePath().normalize(),
                label.toString(),
                publishedOptimum);
    }
}
