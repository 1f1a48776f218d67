package dev.archery.web;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.judge.cases.Cases;
import dev.archery.judge.run.Limits;
import dev.archery.judge.text.Lists;
import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Diagnosis;
import dev.archery.judge.verdict.Findings;
import dev.archery.judge.verdict.Reply;
import dev.archery.judge.verdict.Trial;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Judges a solution in any language by what it returned on the site. */
final class TestForm {
    private final List<Contest> inputs = Cases.forTheTestForm();
    private final String[] typed;
    private final String pasted;

    /** Takes what was typed beside each input, and the site's own text. Pasting clears what was typed, so a typed answer is the newer. */
    TestForm(String[] typed, String pasted) {
        this.typed = typed;
        this.pasted = pasted;
    }

    Map<String, Object> view(Views views) {
        SiteResults site = SiteResults.read(pasted);
        Map<Contest, Reply> replies = new LinkedHashMap<>(site.replies());
        Map<Contest, String> doubts = new HashMap<>();
        site.conflicts().forEach(input -> doubts.put(input, "conflict"));
        for (int place = 0; place < typed.length; place++) {
            addTyped(inputs.get(place), typed[place], replies, doubts);
        }
        List<Map<String, Object>> rows = inputs.stream()
                .map(input -> row(input, replies.get(input), doubts.getOrDefault(input, "blank")))
                .toList();
        Map<String, Object> view = new HashMap<>(Map.of("rows", rows, "problem", problem(views, site)));
        if (!replies.isEmpty()) {
            view.put(
                    "report",
                    report(views, replies, doubts.isEmpty() && site.unread().isEmpty()));
        }
        return view;
    }

    /** What is typed replaces what was pasted, even if it cannot be read. */
    private static void addTyped(Contest input, String text, Map<Contest, Reply> replies, Map<Contest, String> doubts) {
        if (text.isBlank()) {
            return;
        }
        Reply reply = SiteResults.reply(text, Lists.text(Lists.answer(BuiltIn.SOLVER.solve(input))));
        if (reply == null) {
            replies.remove(input);
            doubts.put(input, "unread");
        } else {
            replies.put(input, reply);
            doubts.remove(input);
        }
    }

    private static Map<String, Object> row(Contest input, @Nullable Reply reply, String statusWithoutReply) {
        Outcome best = BuiltIn.SOLVER.solve(input);
        String status =
                reply == null ? statusWithoutReply : Diagnosis.of(input, best, reply) == null ? "right" : "wrong";
        return Map.of(
                "hits", Views.numbers(Lists.info(input)), "expected", Lists.text(Lists.answer(best)), "status", status);
    }

    private Map<String, Object> report(Views views, Map<Contest, Reply> replies, boolean isAllRead) {
        Findings findings =
                new Findings(Cases.inOrder().size(), Limits.STANDARD.call().toSeconds(), false);
        replies.forEach((input, reply) -> findings.add(input, new Trial(reply, "", false, true)));
        long missing =
                inputs.stream().filter(input -> !replies.containsKey(input)).count();
        Text right = missing == 0 ? Text.of("page.other.right") : Text.of("page.other.right-so-far", missing);
        Conclusion unlessWrong = isAllRead
                ? new Conclusion("no-counterexample", right)
                : new Conclusion("undecided", Text.of("page.other.unsettled"));
        return views.verdict(
                findings.verdict("", List.of(), 0),
                findings.isWrong() ? Conclusion.WRONG : unlessWrong,
                found -> Optional.empty());
    }

    private String problem(Views views, SiteResults site) {
        if (!site.unread().isEmpty()) {
            return views.say(
                    "page.unread-tests",
                    site.unread().stream().map(String::valueOf).collect(Collectors.joining(", ")));
        } else if (!site.conflicts().isEmpty()) {
            return views.say("page.conflicting-tests");
        }
        return site.replies().isEmpty() && !pasted.isBlank() ? views.say("page.no-tests") : "";
    }
}
