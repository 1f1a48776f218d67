package dev.archery.cli.pack;

import dev.archery.cli.input.Header;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a column of items can be, and the names that it usually has. A later group of names counts only where a header
 * has none of an earlier one. A price has no role, since it is a weight to a buyer and a value to a seller.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
enum Role {
    WEIGHT("weights?|무게|중량", "w|wt|mass|질량", "sizes?|bytes|volumes?|costs?|크기|용량|부피|비용"),
    VALUE("values?|profits?|가치|이익", "v|p|val|benefits?|utility|worth|gains?|scores?|points|수익|효용|점수"),
    QUANTITY("quantity|quantities|qty|수량|개수", "count|copies|(in )?stock|재고( ?수?량)?"),
    NAME("names?|이름|품명|[상제물]품 ?명", "items?|products?|objects?|title|label|file( ?name)?|path|품목|물건|[상제물]품|항목|아이템");

    static final List<Role> OF_NUMBERS = List.of(WEIGHT, VALUE, QUANTITY);

    private final List<Pattern> groups;

    Role(String... groups) {
        this.groups = Stream.of(groups)
                .map(names -> Pattern.compile(
                        "((item|product|unit) ?)?(" + names + ")( (kg|g|lbs?|oz|[kmg]b|bytes|usd|eur|krw))?"))
                .toList();
    }

    /** Returns the columns with the likeliest of its usual names, except those that are taken. */
    List<Integer> usualColumns(List<String> names, Collection<Integer> taken) {
        return groups.stream()
                .map(group -> IntStream.range(0, names.size())
                        .filter(column -> !taken.contains(column)
                                && group.matcher(Header.words(names.get(column)))
                                        .matches())
                        .boxed()
                        .toList())
                .filter(columns -> !columns.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Returns whether a column's name is a usual one for values that are costs. */
    static boolean isACost(String name) {
        return Header.words(name).matches("(unit ?)?(costs?|prices?)|비용|가격|단가");
    }

    String flag() {
        return "--" + this;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
