package dev.archery.judge.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.judge.verdict.Reply;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What tools print on systems where no test runs. */
class ToolTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            swift-driver version: 1.115.1 Apple Swift version 6.0.3 (swiftlang-6.0.3.1.10) | 6.0.3  | 5.9  | false
            go version go1.9.7 darwin/arm64                                                | 1.9.7  | 1.22 | true
            Python 3.10.0                                                                  | 3.10.0 | 3.10 | false
            v22.11.0                                                                       | 22.11.0 | 24  | true
            """)
    void aVersionIsReadAndComparedByItsNumbers(String answer, String version, String usual, boolean isOlder) {
        Tool tool = Tool.of("tool", answer).orElseThrow();

        assertThat(tool.version()).isEqualTo(version);
        assertThat(tool.isOlderThan(usual)).isEqualTo(isOlder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Illegal instruction", "System trap"})
    void aSwiftTrapGetsItsLineOnEitherProcessor(String signal) {
        String output = "*** Program crashed: " + signal + " at 0x1000 ***\n0 solution(_:_:) at /a/main.swift:7:12";

        assertThat(Swift.explain(Reply.ofExit(133), output)).isEqualTo(new Reply.Threw("7", "a runtime failure"));
    }
}
