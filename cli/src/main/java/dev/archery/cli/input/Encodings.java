package dev.archery.cli.input;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns bytes into text. ICU tells the encoding, among those that the docs list. */
public final class Encodings {
    private Encodings() {}

    @SuppressWarnings("deprecation") // ICU marks the choice of encodings as internal. With all, it misreads CP949.
    public static Reader reader(InputStream bytes) throws IOException {
        // The sample is what one read gives, since whoever writes to a pipe may be waiting for an answer.
        byte[] buffer = new byte[1 << 16];
        byte[] sample = Arrays.copyOf(buffer, Math.max(0, bytes.read(buffer, 0, buffer.length)));
        CharsetDetector detector = new CharsetDetector().setText(sample);
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, name.matches("UTF-(8|16..)|EUC-KR"));
        }
        // Of CP949, ICU knows only the part that is EUC-KR. And it gives UTF-16 a confidence of 10 for any bytes.
        CharsetMatch match = detector.detect();
        boolean isUnicode =
                match != null && match.getConfidence() > 10 && match.getName().startsWith("UTF");
        InputStream start = BOMInputStream.builder()
                .setByteArray(sample)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(
                new SequenceInputStream(start, bytes), isUnicode ? match.getName() : "x-windows-949");
    }
}
