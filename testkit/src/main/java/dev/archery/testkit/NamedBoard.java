package dev.archery.testkit;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A board as {@code archery bench}, {@code verify} and {@code cases} name it.
 *
 * <p>{@code uncorrelated:1000} is a contest of a {@link Family} with 1,000 rings, and {@code uncorrelated:1000:50} has
 * the range 50 in place of 1,000. With {@code pack:} in front, its items are a packing. {@code coins:300} is a packing of
 * a {@link Stock} with 300 rows. A name that ends in {@code @7} has the seed 7 in place of 1. The boards of the contract's
 * ladders have names too, such as {@code ladder-tied:33@8}.
 *
 * @param family the label of a family or a stock
 * @param isPacking whether it is solved as a packing, and not as a contest
 */
public record NamedBoard(String family, int size, int range, long seed, boolean isPacking) {
    private static final int USUAL_RANGE = 1_000;
    private static final Pattern NAME = Pattern.compile(
            "(pack:)?([a-z-]+):([1-9]\\d{0,5}|1000000)(?::([1-9]\\d{0,8}|1000000000))?(?:@(-?\\d{1,19}))?");

    /** {@return the labels of all families, and then of all stocks} */
    public static List<String> families() {
        return Stream.concat(
                        Stream.of(Family.values()).map(Family::label),
                        Stream.of(Stock.values()).map(Stock::label))
                .toList();
    }

    /**
     * {@return the board with a name}
     *
     * @throws IllegalArgumentException if no board has it
     */
    public static NamedBoard parse(String name) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()
                || (!families().contains(parts.group(2))
                        && ladder(parts.group(2)).isEmpty())) {
            throw new IllegalArgumentException(
                    "a board is [pack:]FAMILY:SIZE[:RANGE][@SEED], with a size of up to 10^6 and a range of up to 10^9, not '"
                            + name + "'; the families are " + String.join(", ", families())
                            + "; those of the ladders are "
                            + String.join(
                                    ", ",
                                    Stream.of(LadderFamily.values())
                                            .map(LadderFamily::label)
                                            .toList()));
        }
        if (parts.group(5) != null && new BigInteger(parts.group(5)).bitLength() >= Long.SIZE) {
            throw new IllegalArgumentException("the seed " + parts.group(5) + " is beyond 64 bits");
        }
        boolean isStock = stock(parts.group(2)).isPresent();
        if ((isStock || ladder(parts.group(2)).isPresent()) && parts.group(4) != null) {
            throw new IllegalArgumentException("the family " + parts.group(2) + " takes no range");
        }
        return new NamedBoard(
                parts.group(2),
                Integer.parseInt(parts.group(3)),
                parts.group(4) == null ? USUAL_RANGE : Integer.parseInt(parts.group(4)),
                parts.group(5) == null ? 1 : Long.parseLong(parts.group(5)),
                isStock || parts.group(1) != null);
    }

    private static Optional<Stock> stock(String label) {
        return Stream.of(Stock.values())
                .filter(stock -> stock.label().equals(label))
                .findFirst();
    }

    private static Optional<LadderFamily> ladder(String label) {
        return Stream.of(LadderFamily.values())
                .filter(ladder -> ladder.label().equals(label))
                .findFirst();
    }

    static NamedBoard of(LadderFamily family, int size, long seed, boolean isPacking) {
        return new NamedBoard(family.label(), size, USUAL_RANGE, seed, isPacking);
    }

    NamedBoard withSize(int other) {
        return new NamedBoard(family, other, range, seed, isPacking);
    }

    String itemsAsJava() {
        return "NamedBoard.parse(\"" + this + "\").items()";
    }

    /** {@return its items, of which {@link Items#contest} makes the contest} */
    public Items items() {
        return stock(family)
                .map(stock -> stock.items(size, seed))
                .or(() -> ladder(family).map(ladder -> ladder.items(size - 1, seed)))
                .orElseGet(() -> Family.valueOf(family.toUpperCase(Locale.ROOT).replace('-', '_'))
                        .items(size, range, seed));
    }

    /** {@return its shortest name} */
    @Override
    public String toString() {
        return (isPacking && stock(family).isEmpty() ? "pack:" : "") + family + ":" + size
                + (range == USUAL_RANGE ? "" : ":" + range) + (seed == 1 ? "" : "@" + seed);
    }
}
