package dev.archery.judge.language;

import dev.archery.Contest;
import dev.archery.judge.run.DriverRunner;
import dev.archery.judge.run.Program;
import dev.archery.judge.run.Runner;
import dev.archery.judge.text.Lists;
import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Reply;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Runs a program that was built with the compiler's sanitizers, and notes the first undefined behaviour that they see. */
final class Sanitizers {
    static final String[] FLAGS = {
        "-g", "-w", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", "-DSANITIZED"
    };

    /** Sanitized code is slow, and a solution that is slow already must not hold up its verdict. */
    private static final long MOST_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** Memory is never freed on the site, so leaks are no fault. */
    private static final String OPTIONS =
            "log_path=sanitizer:detect_leaks=0:handle_abort=1:allow_addr2line=1:print_stacktrace=1";

    private static final Pattern WHAT =
            Pattern.compile("runtime error: (.*)|ERROR: AddressSanitizer: (\\S+)(?:.*\\R(READ|WRITE))?");

    /** The frame under the library's own assertion names the container and the function that was misused. */
    private static final Pattern MISUSE = Pattern.compile(
            "(?:__glibcxx_assert_fail|__replacement_assert).*\\R.* in std::(?:__\\w+::)?(\\w+)<.*>::(operator\\W+?|\\w+)\\(");

    private Sanitizers() {}

    static void run(Build build, String copy, List<Contest> inputs) throws IOException, InterruptedException {
        Map<String, String> options = Map.of("ASAN_OPTIONS", OPTIONS, "UBSAN_OPTIONS", OPTIONS);
        Program program = new Program(
                build.source.name(),
                "",
                List.of(build.workspace.executable("solution")),
                options,
                (reply, output) -> reply);
        Runner runner = new DriverRunner(program, build.workspace);
        Contest input = firstThatCrashes(runner, inputs);
        if (input != null) {
            // The driver is ahead of the judge, so the reports so far may be of later inputs.
            reports(build).forEach(FileUtils::deleteQuietly);
            runner.alone(input, 0);
            note(build, copy, input);
        }
    }

    private static @Nullable Contest firstThatCrashes(Runner runner, List<Contest> inputs)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        try (Runner.Session session = runner.open(inputs)) {
            for (int next = 0; next < inputs.size() && System.nanoTime() - start < MOST_NANOS; next++) {
                if (session.next() instanceof Reply.Crashed) {
                    return inputs.get(next);
                }
            }
        }
        return null;
    }

    private static List<File> reports(Build build) {
        return List.of(Objects.requireNonNull(
                build.workspace.file("").toFile().listFiles((folder, name) -> name.startsWith("sanitizer."))));
    }

    private static void note(Build build, String copy, Contest input) throws IOException {
        for (File file : reports(build)) {
            String report = Files.readString(file.toPath(), StandardCharsets.ISO_8859_1);
            Matcher what = WHAT.matcher(report);
            if (what.find()) {
                Text cause = "ABRT".equals(what.group(2))
                        ? whyItAborted(report)
                        : Text.of(
                                "verbatim",
                                what.group(1) != null
                                        ? what.group(1)
                                        : what.group(2) + (what.group(3) == null ? "" : ", " + what.group(3)));
                // What follows the first stack is about where the memory came from.
                Matcher line = Pattern.compile(copy + ":([1-9]\\d*)").matcher(report.split("\\R\\R", 2)[0]);
                Text where = line.find() ? Text.of("at-line", line.group(1)) : Text.of("in-the-answer");
                build.note("undefined-behaviour", where, cause, Lists.asTyped(input));
                return;
            }
        }
    }

    private static Text whyItAborted(String report) {
        Matcher misuse = MISUSE.matcher(report);
        if (!misuse.find()) {
            return Text.of("misuse.assertion");
        }
        String type = "std::" + misuse.group(1).replace("basic_", "");
        String function = misuse.group(2);
        return function.equals("operator[]")
                ? Text.of("misuse.index", type)
                : Text.of(function.matches("front|back|top|pop.*") ? "misuse.empty" : "misuse.other", type, function);
    }
}
