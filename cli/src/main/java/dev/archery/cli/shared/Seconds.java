package dev.archery.cli.shared;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;

/** Reads the value of an option that is a time. */
public final class Seconds {
    private Seconds() {}

    public static Duration parse(String text, String option) {
        BigDecimal seconds =
                text.matches("\\d{1,30}(\\.\\d{0,30})?|\\.\\d{1,30}") ? new BigDecimal(text) : BigDecimal.ZERO;
        if (seconds.signum() == 0) {
            throw Failure.usage(option + " must be a number of seconds above 0, written as in 2.5, not '" + text + "'");
        }
        BigDecimal nanos = seconds.movePointRight(9).setScale(0, RoundingMode.UP);
        return Duration.ofNanos(nanos.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValueExact());
    }
}
