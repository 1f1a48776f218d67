package dev.archery.web;

import dev.archery.Contest;
import dev.archery.judge.run.CommandRunner;
import dev.archery.judge.run.Limits;
import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Reply;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The text in which the puzzle's site reports on one's own tests. Each has three lines: the input after {@code 입력값 〉},
 * the expected answer after {@code 기댓값 〉}, and what happened after {@code 실행 결과 〉}.
 *
 * @param conflicts the inputs that have different results, and so no reply. Their order does not tell which is newer
 * @param unread the place in the text, from 1, of each test that could not be read. None of those is guessed at
 */
record SiteResults(Map<Contest, Reply> replies, Set<Contest> conflicts, List<Integer> unread) {
    private static final Pattern START = Pattern.compile("(테스트 \\d+\\s*)?입력값\\s*[〉>]");
    private static final Pattern TEST = Pattern.compile(
            "(?s)\\s*(\\d{1,2})\\s*,\\s*(\\[[^\\]]*\\]).*?기댓값\\s*[〉>]\\s*(\\[[^\\]]*\\]).*?실행\\s*결과\\s*[〉>](.*)");
    private static final Pattern RETURNED = Pattern.compile("(?s)결[괏과]값\\s*(.*?)\\s*(이\\(가\\)|이|가)\\s+기[댓대]값");
    private static final Pattern FAILURE = Pattern.compile(".*(Exception|Error|error:|signal:|panic:).*");

    private record Result(Contest input, Reply reply) {
        boolean differsFrom(@Nullable Reply other) {
            // A text is equal only to itself, so replies are compared as they print.
            return other != null && !other.toString().equals(reply.toString());
        }
    }

    static SiteResults read(String text) {
        SiteResults results = new SiteResults(new LinkedHashMap<>(), new HashSet<>(), new ArrayList<>());
        List<String> parts = split(text);
        for (int place = 1; place < parts.size(); place++) {
            Result result = result(parts.get(place));
            if (result == null) {
                results.unread.add(place);
            } else if (result.differsFrom(results.replies.put(result.input, result.reply))) {
                results.conflicts.add(result.input);
            }
        }
        results.conflicts.forEach(results.replies::remove);
        return results;
    }

    /** Returns a text without those results of its earlier state that a new one contradicts. */
    static String withoutOutdated(String text, String earlier) {
        Set<Contest> conflicts = read(text).conflicts;
        Map<Contest, Reply> before = read(earlier).replies;
        StringBuilder kept = new StringBuilder();
        for (String part : split(text)) {
            Result result = result(part);
            Reply old = result == null || !conflicts.contains(result.input) ? null : before.get(result.input);
            if (result == null || old == null || result.differsFrom(old)) {
                kept.append(part);
            }
        }
        return kept.toString();
    }

    /** Returns what stands before the first test, and then each test. */
    private static List<String> split(String text) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (Matcher start = START.matcher(text); start.find(); from = start.start()) {
            parts.add(text.substring(from, start.start()));
        }
        parts.add(text.substring(from));
        return parts;
    }

    private static @Nullable Result result(String part) {
        // What the solution printed comes last, and could say anything.
        String report = START.matcher(part).replaceFirst("");
        Matcher test = TEST.matcher(report.split("출력\\s*[〉>]", 2)[0]);
        Contest input = test.matches() ? input(test.group(1), test.group(2)) : null;
        Reply reply = input == null ? null : reply(test.group(4), test.group(3));
        return input == null || reply == null ? null : new Result(input, reply);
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
