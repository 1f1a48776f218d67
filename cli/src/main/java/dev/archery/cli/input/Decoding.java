package dev.archery.cli.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import picocli.CommandLine.Option;

/** The option {@code --encoding}. A byte that cannot be decoded becomes U+FFFD, and matters only where its text does. */
public final class Decoding {
    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "That of a file without a byte-order mark, such as CP949. Default: UTF-8.")
    String encoding = "UTF-8";

    public Charset charset() {
        try {
            // To Java, CP949 is a code page of IBM's that has no backslash. People mean that of Windows.
            return Charset.forName(encoding.equalsIgnoreCase("CP949") ? "MS949" : encoding);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "--encoding " + InputText.quote(encoding) + " is unknown; try CP949, windows-1252 or UTF-16LE", e);
        }
    }

    public static Reader reader(InputStream bytes, Charset unlessMarked) throws IOException {
        // The mark is sought in what one read gives, since whoever writes to a pipe may be waiting for an answer.
        byte[] buffer = new byte[8_192];
        BOMInputStream start = BOMInputStream.builder()
                .setByteArray(Arrays.copyOf(buffer, Math.max(0, bytes.read(buffer, 0, buffer.length))))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Charset charset = start.hasBOM() ? Charset.forName(start.getBOMCharsetName()) : unlessMarked;
        return new InputStreamReader(new SequenceInputStream(start, bytes), charset);
    }
}
