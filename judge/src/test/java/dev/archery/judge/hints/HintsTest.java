package dev.archery.judge.hints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.judge.cases.Cases;
import dev.archery.judge.hints.Planted.Style;
import dev.archery.judge.text.Lists;
import dev.archery.judge.verdict.Diagnosis;
import dev.archery.judge.verdict.Findings;
import dev.archery.judge.verdict.Reply;
import dev.archery.judge.verdict.Trial;
import dev.archery.testkit.Reference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each mistake is planted in solutions of different styles, and unrelated faults must get no hint. */
class HintsTest {
    private static final Map<Contest, Outcome> BEST = new ConcurrentHashMap<>();
    private static final List<Contest> HIGH_YIELD = Cases.inOrder().subList(0, Cases.highYield());

    private static final Pattern TEST_FORM =
            Pattern.compile("(?m)^\\| (\\d+) \\| `\\[([\\d,]+)]` \\| `\\[([-\\d,]+)]` \\|");

    private static final BiPredicate<int[], int[]> BY_HASH = more(shots -> Arrays.hashCode(shots) % 7);

    private static final Map<Mistake, Consumer<Planted>> PLANTS = new EnumMap<>(Mistake.class);

    static {
        PLANTS.put(Mistake.ONLY_N_RINGS, it -> it.mayTake = ring -> ring < it.n);
        PLANTS.put(Mistake.EMPTY_RING_SCORES, it -> it.goesToApeach = ring -> true);
        PLANTS.put(Mistake.OWN_TOTAL_ONLY, it -> it.score = (ryan, apeach) -> ryan > apeach ? ryan : 0);
        PLANTS.put(Mistake.DRAW_COUNTS_AS_WIN, it -> it.leastToWin = 0);
        PLANTS.put(Mistake.NO_MINUS_ONE, it -> it.leastToWin = -99);
        PLANTS.put(Mistake.GIVES_UP_ON_ONE_ARROW, it -> it.isAllowed = shots -> it.n > 1);
        PLANTS.put(Mistake.CAPPED_ZERO_RING, it -> it.isAllowed = shots -> shots[10] <= it.info[10] + 1);
        PLANTS.put(Mistake.EXACT_SUMS_ONLY, it -> it.isAllowed = shots -> shots[10] == 0);
        PLANTS.put(Mistake.SPARE_ARROWS_LOST, it -> it.zeroRing = (taken, left) -> taken);
        PLANTS.put(Mistake.ZERO_RING_OVERWRITTEN, it -> {
            it.mayTake = ring -> true;
            it.zeroRing = (taken, left) -> left;
        });
        tie(Mistake.TIES_BEFORE_SPARE_ARROWS, (shots, best) -> {
            return Arrays.compare(Planted.reversed(shots), 1, 11, Planted.reversed(best), 1, 11) > 0;
        });
        tie(Mistake.FIRST_OR_LAST_TIE, (shots, best) -> false);
        tie(Mistake.COMPARISON_FROM_THE_WRONG_END, (shots, best) -> Arrays.compare(shots, best) > 0);
        tie(Mistake.COMPARISON_REVERSED, new Planted().winsTie.negate());
        tie(Mistake.COMPARISON_DOES_NOT_STOP, (shots, best) -> rings().anyMatch(ring -> shots[ring] > best[ring]));
        tie(
                Mistake.LOWEST_RING_ONLY,
                more(shots ->
                        rings().map(ring -> shots[ring] > 0 ? ring : 0).max().orElseThrow()));
        tie(
                Mistake.WEIGHTED_SUM,
                more(shots -> rings().map(ring -> ring * shots[ring]).sum()));
    }

    private static void tie(Mistake mistake, BiPredicate<int[], int[]> rule) {
        PLANTS.put(mistake, it -> it.winsTie = rule);
    }

    private static BiPredicate<int[], int[]> more(ToIntFunction<int[]> measure) {
        return (shots, best) -> measure.applyAsInt(shots) > measure.applyAsInt(best);
    }

    private static IntStream rings() {
        return IntStream.rangeClosed(0, 10);
    }

    private static Function<Contest, int[]> solution(Style style, Consumer<Planted> change) {
        Planted planted = new Planted();
        change.accept(planted);
        return input -> planted.solve(style, input);
    }

    private static List<Long> answer(Function<Contest, int[]> solution, Contest input) {
        return Arrays.stream(solution.apply(input)).asLongStream().boxed().toList();
    }

    private static boolean isWrong(Contest input, List<Long> answer) {
        return Diagnosis.of(input, BEST.computeIfAbsent(input, Reference.plain()::solve), new Reply.Numbers(answer, 0))
                != null;
    }

    private static List<Hint> hints(Function<Contest, int[]> solution, List<Contest> inputs) {
        return hints(solution, inputs, IntStream.range(0, inputs.size()));
    }

    private static List<Hint> hints(Function<Contest, int[]> solution, List<Contest> inputs, IntStream places) {
        Answers answers = new Answers(HIGH_YIELD.size());
        places.takeWhile(place -> !answers.areEnough()).forEach(place -> {
            List<Long> answer = answer(solution, inputs.get(place));
            answers.add(place, inputs.get(place), answer, isWrong(inputs.get(place), answer));
        });
        return answers.explain().hints();
    }

    private static void assertNamed(Function<Contest, int[]> solution, Mistake... mistakes) {
        List<Contest> testForm = Cases.forTheTestForm();
        List<Hint> hints = hints(solution, HIGH_YIELD);

        assertThat(hints).hasSameSizeAs(mistakes);
        for (int i = 0; i < mistakes.length; i++) {
            assertThat(hints.get(i).kinds()).contains(mistakes[i].kind());
            assertThat(hints.get(i).text().in(Locale.KOREAN)).contains("니다");
        }
        assertThat(testForm).anyMatch(input -> isWrong(input, answer(solution, input)));
    }

    static Stream<Arguments> plants() {
        // A right comparison hides an overwritten 0 ring, so that mistake is tested along with a second.
        return PLANTS.keySet().stream()
                .filter(mistake -> mistake != Mistake.ZERO_RING_OVERWRITTEN)
                .flatMap(mistake -> Stream.of(Style.TAKES_FIRST, Style.CONCEDES_FIRST, Style.COUNTS_IN_BITS)
                        .map(style -> arguments(mistake, style)));
    }

    @ParameterizedTest
    @MethodSource("plants")
    void eachMistakeIsNamed(Mistake mistake, Style style) {
        assertNamed(solution(style, PLANTS.get(mistake)), mistake);
    }

    @ParameterizedTest
    @CsvSource({
        "ZERO_RING_OVERWRITTEN, FIRST_OR_LAST_TIE",
        "CAPPED_ZERO_RING, WEIGHTED_SUM",
        "EMPTY_RING_SCORES, SPARE_ARROWS_LOST",
        "COMPARISON_DOES_NOT_STOP, DRAW_COUNTS_AS_WIN"
    })
    void twoMistakesAreBothNamedAndTheOneToFixFirstIsOnTop(Mistake first, Mistake second) {
        assertNamed(solution(Style.TAKES_FIRST, PLANTS.get(second).andThen(PLANTS.get(first))), first, second);
    }

    @Test
    void aMistakeThatEveryExplanationSharesIsNamedOnceAndAlone() {
        Consumer<Planted> three = PLANTS.get(Mistake.EMPTY_RING_SCORES)
                .andThen(PLANTS.get(Mistake.SPARE_ARROWS_LOST))
                .andThen(PLANTS.get(Mistake.FIRST_OR_LAST_TIE));
        for (Style style : List.of(Style.TAKES_FIRST, Style.CONCEDES_FIRST, Style.COUNTS_IN_BITS)) {
            List<Hint> hints = hints(solution(style, three), HIGH_YIELD);
            assertThat(hints).extracting(Hint::kinds).contains(List.of("empty-ring-scores"));
            assertThat(hints).flatExtracting(Hint::kinds).doesNotHaveDuplicates();
        }
    }

    @Test
    void aGreedyChoiceIsNamed() {
        assertNamed(
                input -> {
                    long[] shots = new long[11];
                    shots[10] = input.arrows();
                    for (int ring = 0; ring < 10; ring++) {
                        shots[ring] = input.hits(ring) < shots[10] ? input.hits(ring) + 1 : 0;
                        shots[10] -= shots[ring];
                    }
                    return input.score(shots).margin() > 0
                            ? Arrays.stream(shots).mapToInt(Math::toIntExact).toArray()
                            : new int[] {-1};
                },
                Mistake.GREEDY);
    }

    @Test
    void keepingTheLastTieOfABreadthFirstSearchIsNamed() {
        assertNamed(solution(Style.BREADTH_FIRST, it -> it.winsTie = (shots, best) -> true), Mistake.FIRST_OR_LAST_TIE);
    }

    @ParameterizedTest
    @CsvSource({"0", "-1"})
    void anUntouchedListInPlaceOfMinusOneIsNamed(int filler) {
        int[] untouched = rings().map(ring -> filler).toArray();
        assertNamed(
                solution(Style.TAKES_FIRST, it -> {}).andThen(shots -> shots.length == 1 ? untouched : shots),
                Mistake.NO_MINUS_ONE);
    }

    @Test
    void aScoreThatLeavesApeachOutIsNamed() {
        assertNamed(solution(Style.TAKES_FIRST, it -> it.goesToApeach = ring -> false), Mistake.OWN_TOTAL_ONLY);
    }

    @Test
    void aCapThatIsOneLowerIsNamed() {
        assertNamed(
                solution(Style.TAKES_FIRST, it -> it.isAllowed = shots -> shots[10] <= it.info[10]),
                Mistake.CAPPED_ZERO_RING);
    }

    @ParameterizedTest
    @CsvSource({"0", "1"})
    void aCapThatCutsTheSpareArrowsIsTheOnlyCause(int aboveApeach) {
        Function<Contest, int[]> cut = solution(
                Style.TAKES_FIRST, it -> it.zeroRing = (taken, left) -> Math.min(left, it.info[10] + aboveApeach));

        assertThat(hints(cut, HIGH_YIELD)).extracting(Hint::kinds).containsExactly(List.of("capped-zero-ring"));
    }

    @Test
    void keepingTheSmallestListIsNamed() {
        assertNamed(
                solution(
                        Style.COUNTS_IN_BITS,
                        PLANTS.get(Mistake.SPARE_ARROWS_LOST)
                                .andThen(it -> it.winsTie = (shots, best) -> Arrays.compare(shots, best) < 0)),
                Mistake.SPARE_ARROWS_LOST,
                Mistake.COMPARISON_FROM_THE_WRONG_END);
    }

    @ParameterizedTest
    @CsvSource({"ONLY_N_RINGS", "EMPTY_RING_SCORES", "SPARE_ARROWS_LOST"})
    void aTieRuleThatNoModelHasIsNamedBesideAnotherMistake(Mistake other) {
        assertNamed(
                solution(Style.TAKES_FIRST, PLANTS.get(other).andThen(it -> it.winsTie = BY_HASH)),
                other,
                Mistake.OTHER_TIE_RULE);
    }

    @Test
    void aCounterexampleThatTheHintsDoNotExplainIsPointedOut() {
        Function<Contest, int[]> lost = solution(Style.TAKES_FIRST, PLANTS.get(Mistake.EMPTY_RING_SCORES));
        Findings findings = new Findings(Cases.inOrder().size(), 10, false);
        for (Contest input : HIGH_YIELD) {
            findings.add(input, new Trial(new Reply.Numbers(answer(lost, input), 0), "", false, true));
        }
        assertThat(findings.verdict("", List.of(), 0).notes()).isEmpty();

        Contest later = Cases.inOrder().get(HIGH_YIELD.size());
        findings.add(later, new Trial(new Reply.Threw("1", "IndexError"), "", false, true));

        assertThat(findings.verdict("", List.of(), 0).notes())
                .singleElement()
                .satisfies(
                        note -> assertThat(note.text().toString()).contains(Lists.asTyped(later), "another mistake"));
    }

    @Test
    void oneAnswerForEveryInputIsNamed() {
        assertNamed(input -> new int[] {-1}, Mistake.SAME_ANSWER);
        assertNamed(input -> new int[0], Mistake.SAME_ANSWER);
    }

    @Test
    void returningNoListIsNamedButThrowingIsNot() {
        assertThat(hintsOn((answers, place) -> answers.addNonList(place, HIGH_YIELD.get(place), "None")))
                .extracting(Hint::kinds)
                .containsExactly(List.of("no-list-returned"));
        assertThat(hintsOn((answers, place) -> answers.addFailure(place, HIGH_YIELD.get(place))))
                .isEmpty();
    }

    @Test
    void anAnswerInAnotherFormIsNotCalledMissing() {
        assertThat(hintsOn((answers, place) -> answers.addNonList(place, HIGH_YIELD.get(place), place % 2 + ".0")))
                .isEmpty();
    }

    private static List<Hint> hintsOn(ObjIntConsumer<Answers> answer) {
        Answers answers = new Answers(HIGH_YIELD.size());
        IntStream.range(0, HIGH_YIELD.size()).forEach(place -> answer.accept(answers, place));
        return answers.explain().hints();
    }

    /** One lane may run far ahead of another, and here it meets answers that no model gives. */
    @Test
    void theOrderInWhichAnswersComeChangesNoHint() {
        Function<Contest, int[]> lost = solution(Style.TAKES_FIRST, PLANTS.get(Mistake.EMPTY_RING_SCORES));
        Function<Contest, int[]> strangeLater =
                input -> HIGH_YIELD.indexOf(input) > 500 ? new int[] {7} : lost.apply(input);
        int size = HIGH_YIELD.size();

        assertThat(hints(strangeLater, HIGH_YIELD, IntStream.range(0, size).map(place -> size - 1 - place)))
                .extracting(Hint::kinds)
                .containsExactly(List.of("empty-ring-scores"));
    }

    @Test
    void aRingTakenTwiceIsNamed() {
        assertNamed(
                solution(
                        Style.TAKES_FIRST, PLANTS.get(Mistake.FIRST_OR_LAST_TIE).andThen(it -> it.mayRepeat = true)),
                Mistake.RING_TAKEN_TWICE,
                Mistake.OTHER_TIE_RULE);
    }

    @Test
    void aCapOnEveryRingOfASearchOverAllCountsIsNamedAlone() {
        Function<Contest, int[]> capped = solution(Style.TRIES_EVERY_COUNT, PLANTS.get(Mistake.CAPPED_ZERO_RING));
        assertThat(hints(capped, HIGH_YIELD)).extracting(Hint::kinds).containsExactly(List.of("capped-zero-ring"));
    }

    static Stream<Function<Contest, int[]>> unrelatedFaults() {
        Function<Contest, int[]> right = solution(Style.TAKES_FIRST, it -> {});
        return Stream.of(
                input -> input.arrows() == 9 ? new int[] {-1} : right.apply(input),
                input -> new int[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, (int) input.arrows()},
                right.andThen(Planted::reversed),
                input -> rings().map(ring -> 100 + 1_000 * (int) input.hits(ring))
                        .toArray(),
                solution(Style.TAKES_FIRST, it -> it.mayTake = ring -> ring < 9),
                solution(Style.TAKES_FIRST, it -> it.mayTake = ring -> ring > 0),
                solution(Style.TAKES_FIRST, it -> it.zeroRing = (taken, left) -> left > 0 ? left + 1 : 0));
    }

    @ParameterizedTest
    @MethodSource("unrelatedFaults")
    void anUnrelatedFaultGetsNoHint(Function<Contest, int[]> solution) {
        assertThat(HIGH_YIELD).anyMatch(input -> isWrong(input, answer(solution, input)));
        for (int count : new int[] {5, HIGH_YIELD.size()}) {
            assertThat(hints(solution, HIGH_YIELD.subList(0, count))).isEmpty();
        }
    }

    @Test
    void aTieRuleThatNoModelHasIsCalledOnlyThat() {
        assertNamed(solution(Style.TAKES_FIRST, it -> it.winsTie = BY_HASH), Mistake.OTHER_TIE_RULE);
    }

    /** A slow solution gives few answers before the check ends. */
    @Tag("thorough")
    @ParameterizedTest
    @MethodSource("plants")
    void fewAnswersMakeNoHintWrong(Mistake mistake, Style style) {
        for (List<Contest> few : List.of(
                HIGH_YIELD.subList(0, 3),
                HIGH_YIELD.subList(0, 10),
                HIGH_YIELD.subList(0, 30),
                Cases.forTheTestForm())) {
            assertThat(hints(solution(style, PLANTS.get(mistake)), few))
                    .allSatisfy(hint -> assertThat(hint.kinds())
                            .containsAnyOf(
                                    mistake.kind(), (mistake.isOnTies() ? Mistake.OTHER_TIE_RULE : mistake).kind()));
        }
    }

    @Test
    void theDocsListTheInputsOfTheTestForm() throws IOException {
        assertThat(Cases.forTheTestForm()).isEqualTo(inputsIn("README.ko.md")).isEqualTo(inputsIn("docs/check.md"));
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
