package dev.archery.web.teavm;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Methods of the JDK that TeaVM's class library lacks or gets wrong. An instance method takes its receiver first. */
public final class Polyfills {
    private Polyfills() {}

    public static long multiplyHigh(long a, long b) {
        return BigInteger.valueOf(a)
                .multiply(BigInteger.valueOf(b))
                .shiftRight(Long.SIZE)
                .longValue();
    }

    public static Stream<String> lines(String text) {
        return new BufferedReader(new StringReader(text)).lines();
    }

    @SuppressWarnings("JavaDurationGetSecondsToToSeconds") // That is the method which is missing.
    public static long toSeconds(Duration duration) {
        return duration.getSeconds();
    }

    public static long convert(TimeUnit unit, Duration duration) {
        return unit.convert(duration.toMillis(), TimeUnit.MILLISECONDS);
    }

    public static Stream<MatchResult> results(Matcher matcher) {
        List<MatchResult> results = new ArrayList<>();
        while (matcher.find()) {
            results.add(matcher.toMatchResult());
        }
        return results.stream();
    }

    @SuppressWarnings("JdkObsolete") // TeaVM's matcher takes no StringBuilder.
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
        StringBuffer replaced = new StringBuffer();
        while (matcher.find()) {
            matcher.appendReplacement(replaced, replacer.apply(matcher));
        }
        return matcher.appendTail(replaced).toString();
    }

    public static Predicate<String> asPredicate(Pattern pattern) {
        return text -> pattern.matcher(text).find();
    }

    /** TeaVM's own keeps only the low byte of each character. */
    public static void load(Properties properties, Reader text) throws IOException {
        StringBuilder escaped = new StringBuilder();
        for (int c = text.read(); c >= 0; c = text.read()) {
            escaped.append(
                    c < 128
                            ? String.valueOf((char) c)
                            : "\\u" + Integer.toHexString(0x10000 | c).substring(1));
        }
        properties.load(new StringReader(escaped.toString()));
    }

    public static long maxMemory(Runtime runtime) {
        return runtime.totalMemory();
    }
}
