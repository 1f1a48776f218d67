package dev.archery.judge.text;

import dev.archery.Contest;

/** Who takes each ring under some placement, which need not have the right number of arrows. */
public final class Scoreboard {
    private final Contest contest;
    private final long[] shots;
    private long ryan;
    private long apeach;

    private final String ryansName;
    private final String apeachsName;

    public Scoreboard(Contest contest, long[] shots, String ryansName, String apeachsName) {
        this.ryansName = ryansName;
        this.apeachsName = apeachsName;
        this.contest = contest;
        this.shots = shots;
        for (int ring = 0; ring < shots.length; ring++) {
            ryan += shots[ring] > contest.hits(ring) ? contest.value(ring) : 0;
            apeach += shots[ring] <= contest.hits(ring) && contest.hits(ring) > 0 ? contest.value(ring) : 0;
        }
    }

    public long shots(int ring) {
        return shots[ring];
    }

    public String taker(int ring) {
        return shots[ring] > contest.hits(ring) ? ryansName : contest.hits(ring) > 0 ? apeachsName : "-";
    }

    public String totals() {
        return ryansName + " " + ryan + ", " + apeachsName + " " + apeach;
    }
}
