package dev.archery.cli.input;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns bytes into text. The encoding is chosen where they first go beyond ASCII, which may be in a last row of totals. */
public final class Encodings extends Reader {
    private static final String CP949 = "x-windows-949";

    private final InputStream bytes;
    private final byte[] buffer = new byte[1 << 16];
    private Reader text = Reader.nullReader();
    private boolean isLastPart;

    private Encodings(InputStream bytes) {
        this.bytes = bytes;
    }

    public static Reader reader(InputStream bytes) {
        return new Encodings(bytes);
    }

    @Override
    public int read(char[] target, int offset, int room) throws IOException {
        int count = text.read(target, offset, room);
        if (count >= 0 || isLastPart) {
            return count;
        }
        // The sample is what one read gives, since whoever writes to a pipe may be waiting for an answer.
        byte[] sample = Arrays.copyOf(buffer, Math.max(0, bytes.read(buffer, 0, buffer.length)));
        String ascii = new String(sample, US_ASCII);
        boolean isAscii = !ascii.contains("\uFFFD") && !ascii.contains("\0");
        text = isAscii ? new StringReader(ascii) : decoder(sample);
        isLastPart = !isAscii || ascii.isEmpty();
        return text.read(target, offset, room);
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }

    /** A strict decoder is trusted over a detector, which scores a short text low and takes some CP949 for UTF-8. */
    private Reader decoder(byte[] sample) throws IOException {
        InputStream start = BOMInputStream.builder()
                .setByteArray(sample)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        String charset = isIn("UTF-8", sample) ? "UTF-8" : isIn(CP949, sample) ? CP949 : detect(sample);
        return new InputStreamReader(new SequenceInputStream(start, bytes), charset);
    }

    /** UTF-16 without a mark is valid in any encoding, but for its zeros. */
    private static boolean isIn(String charset, byte[] sample) {
        CharBuffer decoded = CharBuffer.allocate(sample.length);
        return !Charset.forName(charset)
                        .newDecoder()
                        .decode(ByteBuffer.wrap(sample), decoded, false)
                        .isError()
                && decoded.flip().toString().indexOf(0) < 0;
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
        return isUnicode ? match.getName() : CP949;
    }
}
