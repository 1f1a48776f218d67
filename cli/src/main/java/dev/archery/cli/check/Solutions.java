package dev.archery.cli.check;

import dev.archery.cli.input.Decoding;
import dev.archery.cli.input.InputText;
import dev.archery.judge.language.Source;
import dev.archery.judge.report.Checked;
import dev.archery.judge.report.Subject;
import dev.archery.judge.source.SolutionFile;
import dev.archery.judge.text.UnusableException;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The solutions among some files and folders. */
final class Solutions {
    private static final int LARGEST_SOURCE = 16 << 20;

    /** A file of an unknown kind is read only to tell its author that it is not run. */
    private static final int LARGEST_OF_AN_UNKNOWN_KIND = 100_000;

    private final Charset charset;

    final List<Solution> toRun = new ArrayList<>();
    final List<Checked> notRun = new ArrayList<>();

    /** How many files have nothing to do with this puzzle. */
    int unrelated;

    /** A file that is named is always checked. One in a folder is checked if it is plainly this puzzle's. */
    Solutions(List<String> names, Charset charset) {
        this.charset = charset;
        Map<File, Boolean> isNamed = new LinkedHashMap<>();
        for (String name : names) {
            File top = new File(name);
            filesIn(top).forEach(file -> isNamed.merge(file, file.equals(top), Boolean::logicalOr));
        }
        isNamed.forEach((file, named) -> {
            try {
                if (named) {
                    add(read(file).solutions());
                } else {
                    addFromAFolder(file);
                }
            } catch (UnusableException e) {
                notRun.add(new Checked.Unusable(new Subject(file.getPath()), e.text()));
            }
        });
    }

    /** Hidden files, such as those of Git, are no one's solutions. Links to folders are not followed, and so cannot loop. */
    private static Stream<File> filesIn(File file) {
        File[] inside = file.listFiles(entry -> !entry.getName().startsWith(".")
                && !entry.getName().equals("node_modules")
                && !(entry.isDirectory() && FileUtils.isSymlink(entry)));
        return inside == null ? Stream.of(file) : Arrays.stream(inside).sorted().flatMap(Solutions::filesIn);
    }

    private void addFromAFolder(File file) {
        boolean isWorthReading = (SolutionFile.isOfAKnownKind(file.getName()) || file.isDirectory())
                ? file.length() <= LARGEST_SOURCE
                : file.isFile() && file.canRead() && file.length() <= LARGEST_OF_AN_UNKNOWN_KIND;
        if (!isWorthReading) {
            unrelated++;
            return;
        }
        SolutionFile content = read(file);
        List<Source> sources = content.plainSolutions();
        if (sources.isEmpty()) {
            content.reasonToSkip()
                    .ifPresentOrElse(
                            reason -> notRun.add(new Checked.Skipped(new Subject(file.getPath()), reason)),
                            () -> unrelated++);
        }
        add(sources);
    }

    /** Two names or strings whose letters were lost could pass for one, and so change what the code does. */
    private void add(List<Source> sources) {
        for (Source source : sources) {
            source.firstLineWith(InputText.UNDECODED).ifPresent(line -> {
                throw new UnusableException("undecoded", source.name(), line, charset.name());
            });
        }
        toRun.addAll(Solution.of(sources, charset));
    }

    private SolutionFile read(File file) {
        String name = file.getPath();
        if (!file.exists()) {
            // Java gets its arguments in the system's code page, with a question mark for each letter that it lacks.
            throw new UnusableException(name.matches(".*[?\uFFFD].*") ? "bad-name" : "no-file", name);
        }
        if (file.length() > LARGEST_SOURCE) {
            throw new UnusableException("too-large", name);
        }
        try (FileInputStream bytes = new FileInputStream(file);
                BufferedReader lines = new BufferedReader(Decoding.reader(bytes, charset))) {
            return new SolutionFile(name, lines.lines().collect(Collectors.joining("\n", "", "\n")));
        } catch (IOException | UncheckedIOException e) {
            throw new UnusableException("unreadable", name, String.valueOf(e.getMessage()));
        }
    }
}
