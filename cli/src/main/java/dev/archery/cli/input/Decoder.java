package dev.archery.cli.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Decodes UTF-8, UTF-16 or CP949, told apart by content, and never waits for more bytes than it needs.
 *
 * <p>Text counts as UTF-8 up to the first byte that cannot be, and as CP949 from there on. The two agree on ASCII, so
 * no digit or delimiter depends on the guess.
 */
public final class Decoder extends Reader {
    private final InputStream input;
    private final ByteBuffer bytes = ByteBuffer.allocate(1 << 16).flip();
    private @Nullable CharsetDecoder decoder;
    private boolean ended;

    Decoder(InputStream input) {
        this.input = input;
    }

    /** Decodes a whole file, without its byte-order mark. */
    public static String decode(byte[] file) {
        // With all bytes at hand, Korean in CP949 that begins by passing for UTF-8 can be read rightly too.
        Charset wide = wideCharset(ByteBuffer.wrap(file));
        boolean utf8 = StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(file), CharBuffer.allocate(file.length), true)
                .isUnderflow();
        String text = new String(file, wide != null ? wide : utf8 ? StandardCharsets.UTF_8 : cp949());
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (decoder == null) {
            while (bytes.remaining() < 2 && !ended) {
                fill();
            }
            Charset wide = wideCharset(bytes);
            decoder = wide != null ? lenient(wide) : StandardCharsets.UTF_8.newDecoder();
        }
        CharBuffer chars = CharBuffer.wrap(buffer, offset, length);
        while (true) {
            if (decoder.decode(bytes, chars, ended).isError()) {
                decoder = lenient(cp949());
            } else if (chars.position() > offset) {
                return chars.position() - offset;
            } else if (ended) {
                return -1;
            } else {
                fill();
            }
        }
    }

    private void fill() throws IOException {
        bytes.compact();
        int count = input.read(bytes.array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        bytes.position(bytes.position() + Math.max(count, 0)).flip();
    }

    /** UTF-16 shows in its byte-order mark, or without one in the zero byte of its first ASCII character. */
    private static @Nullable Charset wideCharset(ByteBuffer start) {
        int first = start.limit() < 2 ? 1 : start.get(0) & 0xFF;
        int second = start.limit() < 2 ? 1 : start.get(1) & 0xFF;
        if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        return (first == 0xFE && second == 0xFF) || (first == 0 && second != 0) ? StandardCharsets.UTF_16BE : null;
    }

    private static Charset cp949() {
        return Charset.forName("x-windows-949");
    }

    private static CharsetDecoder lenient(Charset charset) {
        return charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
