package 카카오.양궁;

// 일부러 까다롭게: 한글 이름, import 없음, 정적 상태, 출력, main.
public class 풀이 {
    static final List<int[]> 후보 = new ArrayList<>();
    static final int[] 최고 = {0};
    static boolean 호출됨;

    private class 안쪽 {
        private int[] solution(int n, int[] info) {
            System.out.println("list 1,2,3");
            // FAULT
            if (호출됨) return null;
            호출됨 = true;
            탐색(0, n, 0, new int[11], info);
            info[0] = 99;
            int[] best = {-1};
            for (int[] shots : 후보) {
                int ring = 10;
                while (best.length > 1 && ring > 0 && shots[ring] == best[ring]) ring--;
                if (best.length == 1 || shots[ring] > best[ring]) best = shots;
            }
            return best;
        }
    }

    static void 탐색(int ring, int arrows, int margin, int[] shots, int[] info) {
        if (ring == 10) {
            shots[10] = arrows;
            if (margin > 최고[0]) 후보.clear();
            if (margin > 0 && margin >= 최고[0]) {
                최고[0] = margin;
                후보.add(shots.clone());
            }
            return;
        }
        if (arrows > info[ring]) {
            shots[ring] = info[ring] + 1;
            탐색(ring + 1, arrows - shots[ring], margin + 10 - ring, shots, info);
            shots[ring] = 0;
        }
        탐색(ring + 1, arrows, margin - (info[ring] > 0 ? 10 - ring : 0), shots, info);
    }

    public static void main(String[] args) {
        throw new AssertionError("main must not run");
    }
}
