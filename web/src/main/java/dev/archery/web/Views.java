package dev.archery.web;

import dev.archery.Contest;
import dev.archery.judge.text.Defeat;
import dev.archery.judge.text.Display;
import dev.archery.judge.text.Lists;
import dev.archery.judge.text.Scoreboard;
import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Fault;
import dev.archery.judge.verdict.Verdict;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puts verdicts and placements into words, in the shapes that {@code archery.d.ts} describes. */
record Views(Locale locale) {
    /** One advises a flag of the command line, and the other would blame the solution for the speed of the browser. */
    private static final List<String> NOT_FOR_THE_PAGE = List.of("few-inputs", "slow");

    String say(String key, Object... arguments) {
        return Text.of(key, arguments).in(locale);
    }

    Map<String, Object> noVerdict(String label, Text reason, int line) {
        return Map.of("label", label, "conclusion", printable(reason.in(locale)), "line", line);
    }

    Map<String, Object> soFar(List<Counterexample> found, Function<Counterexample, Optional<Text>> doubt) {
        return Map.of("label", "running", "conclusion", "", "faults", faults(found, doubt));
    }

    Map<String, Object> verdict(
            Verdict verdict, Conclusion conclusion, Function<Counterexample, Optional<Text>> doubt) {
        return Map.of(
                "label",
                conclusion.label(),
                "conclusion",
                conclusion.text().in(locale),
                "tool",
                verdict.tool().isEmpty() ? "" : say("label.tool", verdict.tool()),
                "faults",
                faults(verdict.counterexamples(), doubt),
                "hints",
                verdict.hints().stream()
                        .map(hint -> remark(String.join(" ", hint.kinds()), hint.text()))
                        .toList(),
                "notes",
                verdict.notes().stream()
                        .filter(note -> !NOT_FOR_THE_PAGE.contains(note.kind()))
                        .map(note -> remark(note.kind(), note.text()))
                        .toList());
    }

    private Map<String, Object> remark(String kind, Text text) {
        return Map.of("kind", kind, "text", printable(text.in(locale)));
    }

    private List<Map<String, Object>> faults(
            List<Counterexample> found, Function<Counterexample, Optional<Text>> doubt) {
        return found.stream().map(fault -> fault(fault, doubt.apply(fault))).toList();
    }

    private Map<String, Object> fault(Counterexample found, Optional<Text> doubt) {
        Contest contest = found.contest();
        Map<String, Object> view = new HashMap<>(Map.of(
                "kind", found.fault().label(),
                "name", say("name." + found.fault().label()),
                "line", found.line(),
                "cause", Display.printable(found.cause().in(locale)),
                "hits", numbers(Lists.info(contest)),
                "expected", Lists.text(Lists.answer(found.best())),
                "best", board(contest, found.best().shots()),
                "wins", found.best().wins(),
                "printed", printable(found.printed()) + (found.isCutShort() ? "\n..." : "")));
        doubt.ifPresent(text -> view.put("doubt", text.in(locale)));
        if (found.got() != null) {
            long[] got = found.got().stream().mapToLong(Long::longValue).toArray();
            view.put("returned", Lists.text(got));
            if (got.length == contest.rings()) {
                view.put("got", board(contest, got));
            }
            if (found.fault() == Fault.TIE_BREAK) {
                view.put("decidingRing", new Defeat(contest, found.best(), contest.score(got)).lowestDifference());
            }
        }
        return view;
    }

    /** The counts need not add up. */
    Map<String, Object> board(Contest contest, long[] counts) {
        Scoreboard board = Scoreboard.ofAnyCounts(contest, counts, locale);
        List<Integer> rings = IntStream.range(0, counts.length).boxed().toList();
        return Map.of(
                "shots", numbers(counts),
                "winners",
                        rings.stream()
                                .map(ring -> board.outcome().winner(ring).name())
                                .toList(),
                "takers", rings.stream().map(board::taker).toList(),
                "totals", board.totals(),
                "result", Scoreboard.result(board.outcome()).in(locale));
    }

    static List<Long> numbers(long[] counts) {
        return Arrays.stream(counts).boxed().toList();
    }

    private static String printable(String text) {
        return Arrays.stream(text.replace("\t", "    ").split("\r?\n", -1))
                .map(Display::printable)
                .collect(Collectors.joining("\n"))
                .stripTrailing();
    }
}
