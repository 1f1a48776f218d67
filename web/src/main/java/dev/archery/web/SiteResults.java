package dev.archery.web;

import dev.archery.Contest;
import dev.archery.judge.run.CommandRunner;
import dev.archery.judge.run.Limits;
import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Reply;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The text in which the puzzle's site reports on one's own tests. Each has three lines: the input after {@code 입력값 〉},
 * the expected answer after {@code 기댓값 〉}, and what happened after {@code 실행 결과 〉}.
 *
 * @param unread the place in the text, from 1, of each test that could not be read. None of those is guessed at
 */
record SiteResults(Map<Contest, Reply> replies, List<Integer> unread) {
    private static final Pattern TEST = Pattern.compile(
            "(?s)\\s*(\\d{1,2})\\s*,\\s*(\\[[^\\]]*\\]).*?기댓값\\s*[〉>]\\s*(\\[[^\\]]*\\]).*?실행\\s*결과\\s*[〉>](.*)");
    private static final Pattern RETURNED = Pattern.compile("(?s)결[괏과]값\\s*(.*?)\\s*(이\\(가\\)|이|가)\\s+기[댓대]값");
    private static final Pattern FAILURE = Pattern.compile(".*(Exception|Error|error:|signal:|panic:).*");

    static SiteResults read(String text) {
        SiteResults results = new SiteResults(new LinkedHashMap<>(), new ArrayList<>());
        String[] tests = text.split("입력값\\s*[〉>]", -1);
        for (int place = 1; place < tests.length; place++) {
            // What the solution printed comes last, and could say anything.
            Matcher test = TEST.matcher(tests[place].split("출력\\s*[〉>]", 2)[0]);
            Contest input = test.matches() ? input(test.group(1), test.group(2)) : null;
            Reply reply = input == null ? null : reply(test.group(4), test.group(3));
            if (input != null && reply != null) {
                results.replies.put(input, reply);
            } else {
                results.unread.add(place);
            }
        }
        return results;
    }

    private static @Nullable Contest input(String arrows, String hits) {
        try {
            return list(hits) instanceof Reply.Numbers list
                            && list.numbers().size() == 11
                            && Integer.parseInt(arrows) <= 10
                    ? Contest.classic(
                            Integer.parseInt(arrows),
                            list.numbers().stream()
                                    .mapToInt(hit -> (int) Math.min(hit, 99))
                                    .toArray())
                    : null;
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    /** Reads what the site says of one test, or a bare list. Returns null if it is neither. */
    static @Nullable Reply reply(String result, String expected) {
        Matcher returned = RETURNED.matcher(result);
        Matcher failure = FAILURE.matcher(result);
        if (returned.find()) {
            Reply list = list(returned.group(1));
            return list != null ? list : new Reply.Other(Text.of("verbatim", returned.group(1)));
        } else if (result.strip().startsWith("테스트를 통과")) {
            return list(expected);
        } else if (result.contains("초를 초과")) {
            return new Reply.TimedOut(
                    Text.of("timeout.time", Limits.STANDARD.call().toSeconds()), -1);
        }
        return failure.find() ? new Reply.Threw("0", failure.group().strip()) : list(result);
    }

    private static @Nullable Reply list(String text) {
        boolean isUnclosed = text.contains("[") && !text.contains("]");
        return !isUnclosed && CommandRunner.parse(text, -1) instanceof Reply.Numbers numbers ? numbers : null;
    }
}
