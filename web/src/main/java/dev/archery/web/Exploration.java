package dev.archery.web;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Ranking;
import dev.archery.judge.text.Defeat;
import dev.archery.judge.text.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** One of the puzzle's inputs with a placement that may be unfinished, beside the best outcomes. */
final class Exploration {
    private static final int OUTCOMES_LISTED = 5;
    private static final int NO_RING = -1;

    private final Contest contest;
    private final long[] shots;

    Exploration(int[] hits, int[] shots) {
        contest = Contest.classic(Arrays.stream(hits).sum(), hits);
        this.shots = Arrays.stream(shots).asLongStream().toArray();
    }

    Map<String, Object> view(Views views) {
        List<Outcome> ranked =
                Ranking.of(contest, BuiltIn.SOLVER).limit(OUTCOMES_LISTED).toList();
        List<Map<String, Object>> ranking = new ArrayList<>();
        for (int place = 0; place < ranked.size(); place++) {
            Outcome outcome = ranked.get(place);
            ranking.add(Map.of(
                    "board",
                    views.board(contest, outcome.shots()),
                    "reason",
                    place == 0 ? "" : reason(views, ranked.get(place - 1), outcome),
                    "decidingRing",
                    decidingRing(ranked.get(Math.max(0, place - 1)), outcome)));
        }
        return Map.of(
                "mine", views.board(contest, shots),
                "judgement", judgement(views, ranked.get(0)),
                "decidingRing", isComplete() ? decidingRing(ranked.get(0), contest.score(shots)) : NO_RING,
                "answer", Lists.text(Lists.answer(ranked.get(0))),
                "ranking", ranking);
    }

    private boolean isComplete() {
        return Arrays.stream(shots).sum() == contest.arrows();
    }

    private int decidingRing(Outcome better, Outcome worse) {
        return better.margin() == worse.margin() && !better.equals(worse)
                ? new Defeat(contest, better, worse).lowestDifference()
                : NO_RING;
    }

    private String judgement(Views views, Outcome best) {
        if (!isComplete()) {
            return views.say("page.placed", Arrays.stream(shots).sum(), contest.arrows());
        }
        if (!best.wins()) {
            return views.say("page.no-win");
        }
        Outcome mine = contest.score(shots);
        return mine.equals(best) ? views.say("solve.mine-best") : views.say("page.behind", reason(views, best, mine));
    }

    private String reason(Views views, Outcome better, Outcome worse) {
        return new Defeat(contest, better, worse).reason().in(views.locale());
    }
}
