package dev.archery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("thorough")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EndlessLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pack - --capacity 1 | 1
            pack - --capacity 1 | [{"name": "a",
            solve --input -     | 1
            solve --input -     | {"remark": "
            solve --input -     | {"info": [
            """)
    void aLineThatNeverEndsIsRefused(String command, String start) {
        InputStream endless = new SequenceInputStream(
                new ByteArrayInputStream(start.getBytes(UTF_8)), new InfiniteCircularInputStream(new byte[] {' '}));

        Run.withInput(endless, command.split(" ", -1)).failsWith(2, "the limit of 50,000,000 characters");
    }
}
