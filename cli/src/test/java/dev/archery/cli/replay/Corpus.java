package dev.archery.cli.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Generates command lines and input files, the same ones on every run. */
final class Corpus {
    private static final int ROWS = 12;
    private static final List<String> FORMATS = List.of("text", "json", "csv");

    private final Random random = new Random(92342);
    private final List<Command> commands = new ArrayList<>();

    private Corpus() {}

    static List<Command> commands() {
        Corpus corpus = new Corpus();
        corpus.typedContests();
        corpus.boards();
        corpus.tables();
        corpus.json();
        corpus.badRows();
        corpus.otherCommands();
        return corpus.commands;
    }

    private void typedContests() {
        for (String form : List.of("%2$s", "%d %s", "%d [%s]", "solution(%d,[%s])", "%2$s --arrows 13", "11 %2$s")) {
            for (String options : List.of("", " --explain", " --format json --strategy dfs", " --format csv")) {
                long[] hits = hits();
                add("solve " + form.formatted(sum(hits), join(hits, ",")) + options);
            }
        }
        Stream.of(
                        "1 1,0,0,0,0,0,0,0,0,0,0",
                        "5 2 1 1 1 0 0 0 0 0 0 0",
                        "2,0,1 --values 50,20,30 --arrows 4 --explain",
                        "2,0,1 --values 50,20,30 --best-effort --timeout 60 --format csv",
                        "2,0,1 --values 50,20,30 --best-effort --strategy dp --format json",
                        "2,0,1",
                        "2,x,1 --values 5,2,3",
                        "2,0,1 --values 5,2,1000000000001",
                        "2,0,1 --values 5,2,3 --strategy none",
                        "2,0,1 --values 5,2,3 --timeout 0",
                        "--input missing.csv")
                .forEach(arguments -> add("solve " + arguments));
    }

    /** Boards full of ties, on which a change to a strategy would show. */
    private void boards() {
        Map<String, LongUnaryOperator> valueOfCost = new TreeMap<>(Map.of(
                "uncorrelated", cost -> random.nextInt(50),
                "one ratio", cost -> cost,
                "a bonus", cost -> cost + 100,
                "a rounded share", cost -> (15 * cost + 50) / 100));
        valueOfCost.forEach((shape, value) -> {
            for (String strategy : List.of("auto", "dp", "dfs", "bitmask")) {
                int mostRings = strategy.equals("auto") || strategy.equals("dp") ? 150 : 20;
                String rows = lines(60, row -> {
                    long step = List.of(1, 5, 100).get(row % 3);
                    long[] costs = random.longs(1 + random.nextInt(mostRings), 1, 40)
                            .map(size -> Math.max(1, size * step - row % 2))
                            .toArray();
                    return "{\"values\":[%s],\"hits\":[%s],\"arrows\":%d}"
                            .formatted(
                                    join(Arrays.stream(costs).map(value).toArray(), ","),
                                    join(Arrays.stream(costs).map(c -> c - 1).toArray(), ","),
                                    random.nextLong(sum(costs) + 2));
                });
                addFile("boards with " + shape, rows.getBytes(UTF_8), "--format csv --strategy " + strategy);
            }
        });
    }

    private void tables() {
        Map<String, IntFunction<String>> labels = new TreeMap<>(Map.of(
                "values", ring -> "" + (10 - ring),
                "rising values", ring -> "" + ring,
                "Korean values", ring -> (10 - ring) + "점",
                "indices", ring -> "hits_" + ring,
                "falling indices", ring -> "X" + (10 - ring),
                "letters", ring -> "" + (char) ('a' + ring)));
        for (String delimiter : List.of(",", ";", "\t", " ")) {
            String split = " split at '" + delimiter + "'";
            labels.forEach((name, label) -> {
                String header = IntStream.range(0, 11).mapToObj(label).collect(Collectors.joining(delimiter));
                addTable("header of " + name + split, header + "\n", row -> join(hits(), delimiter));
                addTable(
                        "header of n and " + name + split,
                        "n" + delimiter + header + "\n",
                        row -> withN(hits(), delimiter));
            });
            addTable("no header" + split, "", row -> join(hits(), delimiter));
            addTable("no header, with n" + split, "", row -> withN(hits(), delimiter));
            addTable(
                    "hits in one cell" + split,
                    "name" + delimiter + "info\n",
                    row -> "%s%s\"%s\"".formatted("kim" + row, delimiter, Arrays.toString(hits())));
        }
        String table = "이름,info\n" + lines(ROWS, row -> "김철수,\"" + join(hits(), ",") + "\"");
        for (String encoding : List.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM", "x-windows-949")) {
            addFile("table in " + encoding, table.getBytes(Charset.forName(encoding)), "");
        }
        addFile("byte-order mark", ("\uFEFF" + table).getBytes(UTF_8), "");
        addFile("CRLF", table.replace("\n", "\r\n").getBytes(UTF_8), "");
        addFile("title and empty rows", ("Round 1\n\n" + table + "\n\n").getBytes(UTF_8), "");
        addFile("joined files", (table + table).getBytes(UTF_8), "");
        addFile("empty file", new byte[0], "");
        String values = "10,9,8,7,6,5,4,3,2,1,0\n";
        addTable("falling numbers in brackets", values.replaceAll("\\d+", "Hits [$0]"), row -> join(hits(), ","));
        addTable("numpy's header", "# " + values, row -> join(hits(), ","));
        addTable("row names without a header cell", values, row -> row + "," + join(hits(), ","));
        addFile("a label after the hits", "1,0,0,0,0,0,0,0,0,0,0,kim".getBytes(UTF_8), "");
        String rising = "0,1,2,3,4,5,6,7,8,9,10\n" + lines(ROWS, row -> join(hits(), ","));
        for (String options : List.of("--columns index", "--columns value", "--no-header", "--arrows 3")) {
            addFile("rising values", rising.getBytes(UTF_8), options);
        }
    }

    private void json() {
        for (String form : List.of("{\"n\":%d,\"info\":[%s]}", "{\n  \"Hits\": [%2$s]\n}", "[%2$s]", "[%d,[%s]]")) {
            IntFunction<String> contest = row -> {
                long[] hits = hits();
                return form.formatted(sum(hits), join(hits, ", "));
            };
            addTable("JSON lines of " + form, "", contest);
            String array = IntStream.range(0, ROWS).mapToObj(contest).collect(Collectors.joining(",\n", "[", "]"));
            addFile("JSON array of " + form, array.getBytes(UTF_8), "");
        }
    }

    private void badRows() {
        String header = "name,10,9,8,7,6,5,4,3,2,1,0\n";
        for (String cell : List.of("", "-1", "x", "1.5", "2.0", "\"1,000\"", "1.23457E+11", "=1+1", "1,1")) {
            addTable("cell " + cell, header, row -> "kim," + (row == 3 ? cell : "1") + ",0,2,0,0,1,0,0,0,0," + row);
        }
        String two = header + "kim,1,0,2,0,0,1,0,0,0,0,0\nlee,0,1,0,0,0,1,0,0,0,0,0\n";
        for (String label : List.of("Total", "park", "총합")) {
            addFile("sums labelled " + label, (two + label + ",1,1,2,0,0,2,0,0,0,0,0\n").getBytes(UTF_8), "");
        }
        addTable(
                "a cell too many in the first row",
                header.substring(5),
                row -> (row == 0 ? "1," : "") + join(hits(), ","));
        addTable("broken JSON", "", row -> "{\"info\":[" + join(hits(), ",") + (row == 3 ? "" : "]}"));
        String good = "{\"info\":[" + join(hits(), ",") + "]}";
        for (String form :
                List.of("[\n%s,\n{", "[\n%s,\n{\"info\":[2,1\n]", "{\"info\":[x]} %s", "{\"n\":x} %s", "{\"n\":2,%s")) {
            addFile("JSON that fails as " + form, form.formatted(good).getBytes(UTF_8), "");
        }
    }

    private void otherCommands() {
        Stream.of("cases --count 40", "cases --count 0", "verify --strategy none", "x")
                .forEach(this::add);
    }

    private void add(String line) {
        commands.add(new Command(line, List.of(line.split(" ", -1)), new byte[0]));
    }

    /**
     * The output formats take turns, and the strategy is named since {@code auto} may pick another in a new release.
     */
    private void addTable(String name, String header, IntFunction<String> row) {
        String format = FORMATS.get(commands.size() % FORMATS.size());
        addFile(name, (header + lines(ROWS, row)).getBytes(UTF_8), "--strategy dp --format " + format);
    }

    private void addFile(String name, byte[] content, String options) {
        String line = ("solve --input " + Command.FILE + " " + options).strip();
        commands.add(new Command(name + ": " + line, List.of(line.split(" ", -1)), content));
    }

    private long[] hits() {
        long[] hits = new long[11];
        random.ints(1 + random.nextInt(10), 0, hits.length).forEach(ring -> hits[ring]++);
        return hits;
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String withN(long[] hits, String delimiter) {
        return sum(hits) + delimiter + join(hits, delimiter);
    }

    private static String join(long[] numbers, String delimiter) {
        return LongStream.of(numbers).mapToObj(Long::toString).collect(Collectors.joining(delimiter));
    }

    private static long sum(long[] numbers) {
        return LongStream.of(numbers).sum();
    }
}
