package dev.archery.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    @ParameterizedTest
    @CsvSource({
        "sun.stdout.encoding, ms949, MS949",
        "sun.stderr.encoding, ms949, UTF-8",
        "stdout.encoding, ms949, MS949",
        "stdout.encoding, cp437, IBM437",
        "stdout.encoding, MS949, UTF-8",
        "sun.stdout.encoding, cp65001, UTF-8"
    })
    void onWindowsOnlyAConsoleGetsItsCodePage(String key, String value, String charset) {
        Properties system = new Properties();
        system.putAll(Map.of("native.encoding", "MS949", key, value));

        assertThat(Terminal.onWindows("stdout", system)).isEqualTo(Charset.forName(charset));
    }
}
