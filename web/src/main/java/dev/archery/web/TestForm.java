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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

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
        List<Map<String, Object>> rows = new ArrayList<>();
        for (int place = 0; place < inputs.size(); place++) {
            rows.add(row(inputs.get(place), place < typed.length ? typed[place] : "", replies));
        }
        Map<String, Object> view = new HashMap<>(Map.of("rows", rows, "problem", problem(views, site)));
        if (!replies.isEmpty()) {
            Findings findings =
                    new Findings(Cases.inOrder().size(), Limits.STANDARD.call().toSeconds(), false);
            replies.forEach((input, reply) -> findings.add(input, new Trial(reply, "", false, true)));
            long missing =
                    inputs.stream().filter(input -> !replies.containsKey(input)).count();
            Conclusion conclusion = findings.isWrong()
                    ? Conclusion.WRONG
                    : new Conclusion(
                            "no-counterexample",
                            missing == 0 ? Text.of("page.other.right") : Text.of("page.other.right-so-far", missing));
            view.put(
                    "report", views.verdict(findings.verdict("", List.of(), 0), conclusion, found -> Optional.empty()));
        }
        return view;
    }

    /** Adds what was typed to the replies. */
    private static Map<String, Object> row(Contest input, String text, Map<Contest, Reply> replies) {
        Outcome best = BuiltIn.SOLVER.solve(input);
        String expected = Lists.text(Lists.answer(best));
        Reply reply = text.isBlank() ? replies.get(input) : SiteResults.reply(text, expected);
        String status = text.isBlank() ? "blank" : "unread";
        if (reply != null) {
            replies.put(input, reply);
            status = Diagnosis.of(input, best, reply) == null ? "right" : "wrong";
        }
        return Map.of("hits", Views.numbers(Lists.info(input)), "expected", expected, "status", status);
    }

    private String problem(Views views, SiteResults site) {
        if (!site.unread().isEmpty()) {
            return views.say(
                    "page.unread-tests",
                    site.unread().stream().map(String::valueOf).collect(Collectors.joining(", ")));
        }
        return site.replies().isEmpty() && !pasted.isBlank() ? views.say("page.no-tests") : "";
    }
}
