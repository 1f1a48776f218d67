package dev.archery.cli.pack;

import dev.archery.cli.input.InputText;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a table's columns. */
final class Columns {
    static final int NONE = -1;

    @Option(names = "--weight", paramLabel = "COLUMN", description = "The column of weights. Default: weight.")
    @Nullable
    String weight;

    @Option(
            names = "--value",
            paramLabel = "COLUMN",
            description = "The column of values. Default: value or profit, or else the weights.")
    @Nullable
    String value;

    @Option(
            names = "--quantity",
            paramLabel = "COLUMN",
            description = "The column of quantities. Default: quantity, or else one of each.")
    @Nullable
    String quantity;

    /** The place of each column in a header, or {@link #NONE}. */
    record Places(int name, int weight, int value, int quantity) {
        boolean areSeveral() {
            return name != NONE || value != weight || quantity != NONE;
        }

        /** A column that goes unused may have been meant for one that is missing. */
        Optional<String> assumptions(List<String> header) {
            String unused = listed(IntStream.range(0, header.size())
                    .filter(place -> !List.of(name, weight, value, quantity).contains(place))
                    .mapToObj(header::get));
            String assumed = (value == weight ? "; each value is the weight (see --value)" : "")
                    + (quantity == NONE ? "; there is one of each item (see --quantity)" : "");
            return unused.isEmpty() || assumed.isEmpty()
                    ? Optional.empty()
                    : Optional.of("columns ignored: " + unused + assumed);
        }
    }

    boolean areNamed() {
        return weight != null || value != null || quantity != null;
    }

    boolean hasWeights(List<String> header) {
        return !placesOf(header, List.of(weightName())).isEmpty();
    }

    String missingWeights(List<String> header) {
        return missing(header, weightName(), "--weight");
    }

    private String weightName() {
        return Objects.requireNonNullElse(weight, "weight");
    }

    Places in(List<String> header) {
        int weights = find(header, weightName(), "--weight", List.of());
        int values = find(header, value, "--value", List.of("value", "profit"));
        return new Places(
                placesOf(header, List.of("name")).stream().findFirst().orElse(NONE),
                weights,
                values == NONE ? weights : values,
                find(header, quantity, "--quantity", List.of("quantity")));
    }

    /** A column that is named must be there. One of the usual names may. */
    private static int find(List<String> header, @Nullable String named, String flag, List<String> usual) {
        List<Integer> places = placesOf(header, named == null ? usual : List.of(named));
        if (places.size() > 1) {
            throw new IllegalArgumentException("several columns could be meant: "
                    + listed(places.stream().map(header::get)) + "; name one with " + flag + ", or rename the others");
        }
        if (places.isEmpty() && named != null) {
            throw new IllegalArgumentException(missing(header, named, flag));
        }
        return places.isEmpty() ? NONE : places.get(0);
    }

    private static String missing(List<String> header, String column, String flag) {
        return "there is no column " + InputText.quote(column) + ", only " + listed(header.stream())
                + "; name one with " + flag;
    }

    private static List<Integer> placesOf(List<String> header, List<String> names) {
        return IntStream.range(0, header.size())
                .filter(place -> names.stream()
                        .map(InputText::tidy)
                        .anyMatch(InputText.tidy(header.get(place))::equalsIgnoreCase))
                .boxed()
                .toList();
    }

    private static String listed(Stream<String> names) {
        return names.map(InputText::tidy)
                .filter(name -> !name.isEmpty())
                .limit(50)
                .map(InputText::quote)
                .collect(Collectors.joining(", "));
    }
}
