package dev.archery.cli.input;

import com.ibm.icu.text.CharsetDetector;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns bytes into text. ICU tells the encoding, among those that the docs list. */
public final class Encodings {
    /** ICU knows CP949 by the name of the standard that it extends. */
    private static final Map<String, String> LISTED =
            Map.of("UTF-8", "UTF-8", "UTF-16LE", "UTF-16LE", "UTF-16BE", "UTF-16BE", "EUC-KR", "x-windows-949");

    private static final int SAMPLE = 1 << 16;

    private Encodings() {}

    /** The sample is what one read gives, since whoever writes to a pipe may be waiting for an answer. */
    @SuppressWarnings(
            "deprecation") // ICU marks the choice of encodings as internal. With all of them it misreads CP949.
    public static Reader reader(InputStream bytes) throws IOException {
        InputStream input = new BufferedInputStream(bytes, SAMPLE);
        input.mark(SAMPLE);
        byte[] sample = new byte[SAMPLE];
        int length = Math.max(0, input.read(sample));
        input.reset();
        CharsetDetector detector = new CharsetDetector().setText(Arrays.copyOf(sample, length));
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, LISTED.containsKey(name));
        }
        // ICU has no match for plain digits with a stray byte among them, and for those any of its encodings will do.
        String name = Optional.ofNullable(detector.detect())
                .map(match -> LISTED.get(match.getName()))
                .orElse("UTF-8");
        ByteOrderMark[] marks = {ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE};
        return new InputStreamReader(
                BOMInputStream.builder()
                        .setInputStream(input)
                        .setByteOrderMarks(marks)
                        .get(),
                name);
    }
}
