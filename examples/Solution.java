/** A solution with a common fault, for trying out {@code archery check}. */
class Solution {
    int[] best = {-1};
    int bestMargin = 0;

    public int[] solution(int n, int[] info) {
        search(0, n, 0, new int[11], info);
        return best;
    }

    void search(int ring, int arrows, int margin, int[] shots, int[] info) {
        if (ring == 10) {
            shots[10] = arrows;
            // The last of several equal placements is not always the one with most arrows on low rings.
            if (margin > 0 && margin >= bestMargin) {
                bestMargin = margin;
                best = shots.clone();
            }
            return;
        }
        if (arrows > info[ring]) {
            shots[ring] = info[ring] + 1;
            search(ring + 1, arrows - shots[ring], margin + 10 - ring, shots, info);
            shots[ring] = 0;
        }
        search(ring + 1, arrows, info[ring] > 0 ? margin - (10 - ring) : margin, shots, info);
    }
}
