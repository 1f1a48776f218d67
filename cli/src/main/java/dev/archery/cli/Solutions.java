package dev.archery.cli;

import dev.archery.cli.input.Encodings;
import dev.archery.cli.output.Solution;
import dev.archery.judge.language.Languages;
import dev.archery.judge.language.Source;
import dev.archery.judge.report.Checked;
import dev.archery.judge.report.Subject;
import dev.archery.judge.text.UnusableException;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The solutions among some files and folders. */
record Solutions(List<Solution> solutions, List<Checked> unusable, int passedOver) {
    private static final int LARGEST_SOURCE = 16 << 20;

    static boolean areSeveral(List<String> names) {
        return names.size() > 1 || new File(names.get(0)).isDirectory();
    }

    static Solutions in(List<String> names) {
        List<Solution> solutions = new ArrayList<>();
        List<Checked> unusable = new ArrayList<>();
        List<String> files = names.stream()
                .flatMap(name -> filesIn(new File(name)))
                .distinct()
                .toList();
        for (String file : files) {
            try {
                if (Languages.mayHoldOne(file) || !new File(file).isFile()) {
                    Source source = source(file);
                    if (source.isOfThisPuzzle()) {
                        solutions.add(Solution.of(source));
                    }
                }
            } catch (UnusableException e) {
                if (!file.endsWith(".md") && new File(file).length() <= LARGEST_SOURCE) {
                    unusable.add(new Checked.Unusable(new Subject(file), e.text()));
                }
            }
        }
        if (solutions.isEmpty() && unusable.isEmpty()) {
            throw new UnusableException("nothing", files.size());
        }
        return new Solutions(solutions, unusable, files.size() - solutions.size() - unusable.size());
    }

    /** Hidden files, such as those of Git, are no one's solutions. Links to folders are not followed, and so cannot loop. */
    private static Stream<String> filesIn(File file) {
        File[] inside = file.listFiles(entry -> !entry.getName().startsWith(".")
                && !entry.getName().equals("node_modules")
                && !(entry.isDirectory() && FileUtils.isSymlink(entry)));
        return inside == null
                ? Stream.of(file.getPath())
                : Arrays.stream(inside).sorted().flatMap(Solutions::filesIn);
    }

    static Solution read(String name) {
        return Solution.of(source(name));
    }

    private static Source source(String name) {
        File file = new File(name);
        if (!file.exists()) {
            // Java gets its arguments in the system's code page, with a question mark for each letter that it lacks.
            throw new UnusableException(name.matches(".*[?\uFFFD].*") ? "bad-name" : "no-file", name);
        }
        if (!file.isDirectory() && !Languages.mayHoldOne(name)) {
            throw Languages.unknown(name);
        }
        if (file.length() > LARGEST_SOURCE) {
            throw new UnusableException("too-large", name);
        }
        try (BufferedReader lines = new BufferedReader(Encodings.reader(new FileInputStream(file)))) {
            return Languages.read(name, lines.lines().collect(Collectors.joining("\n", "", "\n")));
        } catch (IOException | UncheckedIOException e) {
            throw new UnusableException("unreadable", name, String.valueOf(e.getMessage()));
        }
    }
}
