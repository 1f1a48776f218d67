package dev.archery.judge.hints;

import dev.archery.Contest;

/** What a solution maximizes. */
enum Scoring {
    MARGIN(Mistake.NONE),
    APEACH_GETS_EMPTY_RINGS(Mistake.EMPTY_RING_SCORES),
    RYANS_TOTAL_IF_HE_WINS(Mistake.OWN_TOTAL_ONLY),
    RYANS_TOTAL(Mistake.OWN_TOTAL_ONLY);

    final Mistake mistake;

    Scoring(Mistake mistake) {
        this.mistake = mistake;
    }

    /** Returns more than 0 for what it takes for a win, and 0 for a draw. */
    long score(Contest input, Pick pick) {
        long ryan = 0;
        long apeach = 0;
        for (int ring = 0; ring < Pick.ZERO_RING; ring++) {
            if (pick.has(ring)) {
                ryan += input.value(ring);
            } else if (input.hits(ring) > 0 || this == APEACH_GETS_EMPTY_RINGS) {
                apeach += input.value(ring);
            }
        }
        return this == RYANS_TOTAL || (this == RYANS_TOTAL_IF_HE_WINS && ryan > apeach) ? ryan : ryan - apeach;
    }
}
