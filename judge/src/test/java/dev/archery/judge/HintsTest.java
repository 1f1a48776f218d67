package dev.archery.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.judge.cases.Cases;
import dev.archery.judge.hints.Answers;
import dev.archery.judge.language.Build;
import dev.archery.judge.language.Languages;
import dev.archery.judge.language.Source;
import dev.archery.judge.run.DriverRunner;
import dev.archery.judge.run.Runner;
import dev.archery.judge.run.Workspace;
import dev.archery.judge.text.Remark;
import dev.archery.judge.verdict.Diagnosis;
import dev.archery.judge.verdict.Reply;
import dev.archery.testkit.Reference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each mistake is planted in solutions of different styles, and unrelated faults must get no hint. */
class HintsTest {
    private static final Pattern TEST_FORM =
            Pattern.compile("(?m)^\\| (\\d+) \\| `\\[([\\d,]+)]` \\| `\\[([-\\d,]+)]` \\|");

    /** Counts through the sets of rings as bits, where the fixture recurses. */
    private static final String BY_BITS = """
            def solution(n, info):
                best, answer = 0, [-1]
                for mask in range(1024):
                    shots = [info[i] + 1 if mask >> i & 1 else 0 for i in range(10)]
                    left = n - sum(shots)
                    if left < 0:
                        continue
                    margin = sum(10 - i if shots[i] else -(10 - i) if info[i] else 0 for i in range(10))
                    shots.append(left)
                    if margin > best or (margin == best > 0 and shots[::-1] > answer[::-1]):
                        best, answer = margin, shots
                return answer
            """;

    private static final String HELPERS = """
            low = lambda shots: max([(ring, count) for ring, count in enumerate(shots) if count > 0] or [(0, 0)])
            weigh = lambda shots: sum(ring * count for ring, count in enumerate(shots))
            def greedy(n, info, key):
                shots, margin = [0] * 11, 0
                for i in sorted(range(10), key=key):
                    shots[i] = info[i] + 1 if info[i] < n else 0
                    n -= shots[i]
                    margin += 10 - i if shots[i] else i - 10 if info[i] else 0
                return shots[:10] + [n] if margin > 0 else [-1]
            """;

    private static Source planted(String style, String right, String wrong) throws IOException {
        String byRecursion = Fixtures.right("py");
        String source = style.equals("bits") ? BY_BITS : byRecursion;
        assertThat(source).contains(right);
        return Languages.read("a.py", HELPERS + source.replace(right, wrong));
    }

    /** What one process makes of the telling inputs and of those in the docs. Confirming each fault would take long. */
    private record Run(Optional<Remark> hint, List<Contest> wrong) {}

    private static Run run(Source solution) throws IOException, InterruptedException {
        List<Contest> inputs = Stream.concat(
                        Fixtures.CASES.stream().limit(Cases.telling()), inputsIn("docs/check.md").stream())
                .toList();
        Answers answers = new Answers();
        List<Contest> wrong = new ArrayList<>();
        try (Workspace workspace = new Workspace(Fixtures.UNHURRIED);
                Runner.Session session = new DriverRunner(
                                solution.language().prepare(new Build(solution, workspace)), workspace)
                        .open(inputs)) {
            for (Contest input : inputs) {
                Reply.Numbers reply = (Reply.Numbers) session.next();
                boolean isWrong = Diagnosis.of(input, Reference.plain().solve(input), reply) != null;
                answers.add(input, reply.numbers(), isWrong);
                wrong.addAll(isWrong ? List.of(input) : List.of());
            }
        }
        return new Run(answers.hint(), wrong);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            capped-zero-ring         | dfs  | if margin > 0 and                 | if arrows <= info[10] + 1 and margin > 0 and
            capped-zero-ring         | bits | if left < 0:                      | if not 0 <= left <= info[10] + 1:
            exact-sums-only          | dfs  | if margin > 0 and                 | if arrows in (0, info[10] + 1) and margin > 0 and
            exact-sums-only          | bits | if left < 0:                      | if left != 0:
            spare-arrows-lost        | dfs  | shots + [arrows]                  | shots + [0]
            spare-arrows-lost        | bits | shots.append(left)                | shots.append(0)
            zero-ring-overwritten    | dfs  | 최고, 답 = margin, shots           | 최고, 답 = margin, shots; 답[10] -= (info[10] + 1) * (arrows > info[10])
            zero-ring-overwritten    | bits | return answer                     | return answer[:10] + [answer[10] - info[10] - 1] if best and answer[10] > info[10] else answer
            ties-before-spare-arrows | dfs  | shots[::-1]) > (최고, 답[::-1])    | shots[9::-1]) > (최고, 답[9::-1])
            ties-before-spare-arrows | bits | and shots[::-1] > answer[::-1]    | and True
            first-or-last-tie        | dfs  | shots[::-1]) > (최고, 답[::-1])    | 0) > (최고, 0)
            first-or-last-tie        | dfs  | shots[::-1]) > (최고, 답[::-1])    | 1) > (최고, 0)
            ties-before-spare-arrows | bits | shots[::-1] > answer[::-1]        | (left > info[10]) >= (answer[10] > info[10])
            first-or-last-tie        | bits | and shots[::-1] > answer[::-1]    | and False
            lowest-ring-only         | dfs  | shots[::-1]) > (최고, 답[::-1])    | low(shots)) > (최고, low(답))
            lowest-ring-only         | bits | shots[::-1] > answer[::-1]        | low(shots)[0] > low(answer)[0]
            weighted-sum             | dfs  | shots[::-1]) > (최고, 답[::-1])    | weigh(shots)) > (최고, weigh(답))
            weighted-sum             | bits | shots[::-1] > answer[::-1]        | weigh(shots) >= weigh(answer)
            only-n-rings             | dfs  | if arrows > info[ring]:           | if arrows > info[ring] and ring < sum(info):
            only-n-rings             | bits | range(1024)                       | range(2 ** n)
            empty-ring-scores        | dfs  | (10 - ring if info[ring] else 0)  | (10 - ring)
            empty-ring-scores        | bits | if info[i] else 0 for             | for
            draw-counts-as-win       | dfs  | if margin > 0 and                 | if margin >= 0 and
            draw-counts-as-win       | bits | best, answer = 0, [-1]            | best, answer = -0.5, [-1]
            greedy                   | bits | return answer                     | return greedy(n, info, lambda i: i)
            greedy                   | bits | return answer                     | return greedy(n, info, lambda i: (i - 10) * (2 if info[i] else 1) / (info[i] + 1))
            """)
    void eachMistakeIsNamedAndIsCaughtByTheInputsInTheDocs(String hint, String style, String right, String wrong)
            throws Exception {
        Run run = run(planted(style, right, wrong));
        assertThat(run.hint().map(Remark::kind)).hasValue(hint);
        assertThat(run.hint().orElseThrow().text().in(Locale.KOREAN)).contains("니다");
        assertThat(run.wrong()).containsAnyElementsOf(inputsIn("docs/check.md"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return answer                  | return [-1] if n == 9 else answer
            return answer                  | return [-1] if n == 1 else answer
            return answer                  | return answer[::-1]
            return answer                  | return [-1]
            return answer                  | return [0] * 10 + [n]
            return answer                  | return answer if best else [0] * 11
            range(1024)                    | range(512)
            range(1024)                    | range(0, 1024, 2)
            info[i] + 1 if mask            | max(1, info[i]) if mask
            -(10 - i) if info[i] else 0    | 0
            shots[::-1] > answer[::-1]     | (shots[::-1] > answer[::-1]) == (n != 4)
            shots.append(left)             | shots.append(left + (left > 0))
            """)
    void anUnrelatedFaultGetsNoHint(String right, String wrong) throws Exception {
        Run run = run(planted("bits", right, wrong));
        assertThat(run.wrong()).isNotEmpty();
        assertThat(run.hint()).isEmpty();
    }

    @Test
    void theKoreanReadmeHasTheSameInputs() throws IOException {
        assertThat(inputsIn("README.ko.md")).hasSizeBetween(10, 14).isEqualTo(inputsIn("docs/check.md"));
    }

    private static List<Contest> inputsIn(String page) throws IOException {
        return TEST_FORM
                .matcher(Files.readString(Path.of("..", page)))
                .results()
                .map(row -> {
                    Contest input = Contest.classic(
                            Integer.parseInt(row.group(1)),
                            Arrays.stream(row.group(2).split(","))
                                    .mapToInt(Integer::parseInt)
                                    .toArray());
                    assertThat(Diagnosis.of(input, Reference.plain().solve(input), Reply.ofList(row.group(3), 0)))
                            .as(row.group())
                            .isNull();
                    return input;
                })
                .toList();
    }
}
