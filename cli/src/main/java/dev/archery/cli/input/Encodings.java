package dev.archery.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns bytes into text. Unless it is valid UTF-8, ICU tells the encoding, among those that the docs list. */
public final class Encodings {
    private Encodings() {}

    public static Reader reader(InputStream bytes) throws IOException {
        // The sample is what one read gives, since whoever writes to a pipe may be waiting for an answer.
        byte[] buffer = new byte[1 << 16];
        byte[] sample = Arrays.copyOf(buffer, Math.max(0, bytes.read(buffer, 0, buffer.length)));
        InputStream start = BOMInputStream.builder()
                .setByteArray(sample)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(new SequenceInputStream(start, bytes), isUtf8(sample) ? "UTF-8" : detect(sample));
    }

    /** A detector may score a short text low, though it is valid. UTF-16 without a mark is valid too, but for its zeros. */
    private static boolean isUtf8(byte[] sample) {
        CharBuffer text = CharBuffer.allocate(sample.length);
        return !UTF_8.newDecoder().decode(ByteBuffer.wrap(sample), text, false).isError()
                && text.flip().toString().indexOf(0) < 0;
    }

    @SuppressWarnings("deprecation") // ICU marks the choice of encodings as internal. With all, it misreads CP949.
    private static String detect(byte[] sample) {
        CharsetDetector detector = new CharsetDetector().setText(sample);
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, name.matches("UTF-(8|16..)|EUC-KR"));
        }
        // Of CP949, ICU knows only the part that is EUC-KR. And it gives UTF-16 a confidence of 10 for any bytes.
        CharsetMatch match = detector.detect();
        boolean isUnicode =
                match != null && match.getConfidence() > 10 && match.getName().startsWith("UTF");
        return isUnicode ? match.getName() : "x-windows-949";
    }
}
