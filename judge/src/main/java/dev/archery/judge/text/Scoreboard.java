package dev.archery.judge.text;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Who takes each ring under some placement, in words. */
public final class Scoreboard {
    private static final long MORE_THAN_ANY_HITS = 1_000_000_000_001L;

    private final Contest contest;
    private final long[] shots;
    private final Outcome outcome;
    private final Locale language;
    private final String ryan;
    private final String apeach;

    public Scoreboard(Contest contest, Outcome outcome, Locale language) {
        this(contest, outcome.shots(), outcome, language);
    }

    private Scoreboard(Contest contest, long[] shots, Outcome outcome, Locale language) {
        this.contest = contest;
        this.shots = shots;
        this.outcome = outcome;
        this.language = language;
        ryan = Text.of("label.ryan").in(language);
        apeach = Text.of("label.apeach").in(language);
    }

    /** Scores counts that may be negative or add up wrongly, as if Ryan had just the arrows that they place. */
    public static Scoreboard ofAnyCounts(Contest contest, long[] counts, Locale language) {
        long[] shots = Arrays.stream(counts)
                .map(count -> Math.max(0, Math.min(count, MORE_THAN_ANY_HITS)))
                .toArray();
        long[] values = new long[contest.rings()];
        Arrays.setAll(values, contest::value);
        Contest asPlaced =
                Contest.of(values, Lists.info(contest), Arrays.stream(shots).sum());
        return new Scoreboard(contest, counts, asPlaced.score(shots), language);
    }

    public static Text result(Outcome outcome) {
        long margin = outcome.margin();
        return margin == 0
                ? Text.of("result.draw")
                : Text.of(margin > 0 ? "result.win" : "result.loss", Math.abs(margin));
    }

    public Outcome outcome() {
        return outcome;
    }

    public long shots(int ring) {
        return shots[ring];
    }

    public String taker(int ring) {
        return switch (outcome.winner(ring)) {
            case RYAN -> ryan;
            case APEACH -> apeach;
            case NOBODY -> "-";
        };
    }

    public String totals() {
        return ryan + " " + outcome.ryanTotal() + ", " + apeach + " " + outcome.apeachTotal();
    }

    /** Returns the digits of the board's largest value, hit count or count of Ryan's. */
    public int widestNumber() {
        long largest = 0;
        for (int ring = 0; ring < shots.length; ring++) {
            largest = Math.max(largest, Math.max(shots[ring], Math.max(contest.value(ring), contest.hits(ring))));
        }
        return Long.toString(largest).length();
    }

    /** Writes a table of this and another, if there is one. The rings in which they differ are marked. */
    public void beside(@Nullable Scoreboard other, Text title, Text otherTitle, Consumer<String> lines) {
        int digits = Math.max(2, Math.max(widestNumber(), other == null ? 0 : other.widestNumber()));
        Columns columns = new Columns(
                Math.max(6, digits + 2),
                Math.max(8, digits + 2),
                Math.max(Math.max(22, digits + 11), Display.width(totals()) + 2));
        lines.accept(columns.row(
                Text.of("label.ring").in(language),
                apeach,
                title.in(language),
                other == null ? "" : otherTitle.in(language)));
        for (int ring = 0; ring < shots.length; ring++) {
            String right =
                    other == null ? "" : other.cell(ring, digits) + (other.shots[ring] != shots[ring] ? "<" : "");
            lines.accept(columns.row(
                    Long.toString(contest.value(ring)), Long.toString(contest.hits(ring)), cell(ring, digits), right));
        }
        lines.accept(columns.row("", "", totals(), other == null ? "" : other.totals()));
    }

    private String cell(int ring, int digits) {
        return Display.pad(Long.toString(shots[ring]), digits) + " " + Display.pad(taker(ring), 8);
    }

    private record Columns(int ringWidth, int hitsWidth, int leftWidth) {
        String row(String ring, String hits, String left, String right) {
            return (Display.padLeft(ring, ringWidth) + Display.padLeft(hits, hitsWidth) + "   "
                            + Display.pad(left, leftWidth) + right)
                    .stripTrailing();
        }
    }
}
