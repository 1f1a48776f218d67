package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.InputText;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A cell, split into its number and the currency sign or unit beside it.
 *
 * @param number the sign, digits and marks, or the whole cell if it is no amount
 */
record Amount(String number, String unit) {
    /** Korean Windows saves the won sign as a backslash. */
    private static final String CURRENCY = "[A-Z]{0,2}[\\p{Sc}\\\\\uFFFD]++|[A-Z]{3} ";

    private static final Pattern FORM = Pattern.compile(
            "([+-]?)(" + CURRENCY + ")? *+"
                    + "([+-]?[.,]?\\d(?:[\\d.,'’]| (?=\\d))*+(?:[eE][+-]?\\d++)?) *+([\\p{L}\\p{Sc}%\uFFFD][\\p{L}\uFFFD\\d.]*+)?");

    /** The accounting format puts a negative amount in brackets, and has a dash for zero. */
    private static final Pattern NEGATIVE = Pattern.compile("([^(\\d]{0,9})\\(([^()]++)\\)(\\D{0,9})");

    private static final Pattern ZERO = Pattern.compile("(" + CURRENCY + ") *+-|- *+(\\p{Sc})");
    private static final Pattern PLURAL = Pattern.compile("(?<=ch|sh|x)es$|(?<=\\p{Ll}{2})s$");

    static Amount of(String cell) {
        String text = InputText.tidy(cell);
        if (isBare(text)) {
            return new Amount(text, "");
        }
        Matcher form = FORM.matcher(withoutAccounting(text));
        return !form.matches() || InputText.isUndecoded(text)
                ? new Amount(text, "")
                : new Amount(
                        form.group(1) + form.group(3),
                        (Objects.toString(form.group(2), "") + Objects.toString(form.group(4), "")).strip());
    }

    /** Returns whether a cell is meant as an amount, even an invalid one. */
    static boolean isIn(Cells row, int column) {
        if (row.isSimple(column)) {
            return true;
        }
        String text = InputText.tidy(row.get(column));
        return isBare(text) || FORM.matcher(withoutAccounting(text)).matches();
    }

    /** Most cells are just digits and marks, and need no pattern. */
    private static boolean isBare(String text) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if ((c < '0' || c > '9') && (at == 0 || (c != '.' && c != ','))) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    private static String withoutAccounting(String text) {
        if (text.indexOf('(') >= 0) {
            Matcher negative = NEGATIVE.matcher(text);
            return negative.matches() ? negative.replaceFirst("-$1$2$3") : text;
        }
        return text.indexOf('-') >= 0 && ZERO.matcher(text).matches() ? text.replace('-', '0') : text;
    }

    /** A unit is the same as its plural. */
    boolean hasUnit(String other) {
        return unit.equals(other) || singular(unit).equals(singular(other));
    }

    static String singular(String unit) {
        return PLURAL.matcher(unit).replaceFirst("");
    }
}
