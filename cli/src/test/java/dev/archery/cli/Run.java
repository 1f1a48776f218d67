package dev.archery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.cli.output.Output;
import dev.archery.cli.output.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** What one command printed, and how it ended. */
record Run(int status, String out, String err) {
    static Run of(String... args) {
        return withInput(InputStream.nullInputStream(), args);
    }

    static Run batch(String input, String... options) {
        return batch(input.getBytes(UTF_8), options);
    }

    static Run batch(byte[] input, String... options) {
        List<String> args = new ArrayList<>(List.of("solve", "--input", "-"));
        args.addAll(List.of(options));
        return withInput(new ByteArrayInputStream(input), args.toArray(String[]::new));
    }

    static Run pack(String input, String... options) {
        return pack(input.getBytes(UTF_8), options);
    }

    static Run pack(byte[] input, String... options) {
        List<String> args = new ArrayList<>(List.of("pack", "-"));
        args.addAll(List.of(options));
        return withInput(new ByteArrayInputStream(input), args.toArray(String[]::new));
    }

    static Run withInput(InputStream input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(input, new Output(out, UTF_8), new PrintStream(err, true, UTF_8), false);
        return new Run(Main.run(terminal, args), out.toString(UTF_8), err.toString(UTF_8));
    }

    List<String> lines() {
        return out.lines().toList();
    }

    void prints(String... lines) {
        assertThat(lines()).as(err).containsExactly(lines);
        assertThat(status).as(err).isZero();
    }

    void failsWith(int expectedStatus, String cause) {
        assertThat(err).startsWith("error: ").contains(cause).hasLineCount(1);
        assertThat(out).isEmpty();
        assertThat(status).isEqualTo(expectedStatus);
    }
}
