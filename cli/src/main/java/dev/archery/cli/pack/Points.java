package dev.archery.cli.pack;

import dev.archery.cli.input.InputText;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Watches all numbers of a run for a point that may separate thousands: where 1,5 is a decimal, 1.250 can mean 1250. */
final class Points {
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}\\.\\d{3}");

    private boolean hasDecimalCommas;
    private @Nullable String doubtful;

    /** A table with semicolons is likely to come from a place with decimal commas. */
    void seeDelimiter(char delimiter) {
        hasDecimalCommas |= delimiter == ';';
        requireOneMeaning();
    }

    void see(String number, String name) {
        String text = InputText.tidy(number);
        hasDecimalCommas |= text.contains(",");
        doubtful = THOUSANDS.matcher(text).matches() ? name + " " + InputText.quote(text) : doubtful;
        requireOneMeaning();
    }

    private void requireOneMeaning() {
        if (hasDecimalCommas && doubtful != null) {
            throw new IllegalArgumentException("beside semicolons or decimal commas, the point in " + doubtful
                    + " could separate thousands; write 1250 for the whole number, or 1.2500 for the decimal");
        }
    }
}
