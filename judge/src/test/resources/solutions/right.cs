// 일부러 까다롭게: 다른 클래스 이름, 정적 상태, 출력, Main, 드라이버가 쓰는 이름.
using System;

class File {}

internal class 풀이 {
    static int 최고;
    int[] best = {-1};

    public int[] solution(int n, int[] info) {
        Console.WriteLine("list 1,2,3");
        // FAULT
        Search(0, n, 0, new int[11], info);
        return best;
    }

    void Search(int ring, int arrows, int margin, int[] shots, int[] info) {
        if (ring == 10) {
            shots[10] = arrows;
            int low = 10;
            while (최고 > 0 && low > 0 && shots[low] == best[low]) low--;
            if (margin > 최고 || (margin > 0 && margin == 최고 && shots[low] > best[low])) {
                최고 = margin;
                best = (int[]) shots.Clone();
            }
            return;
        }
        if (arrows > info[ring]) {
            shots[ring] = info[ring] + 1;
            Search(ring + 1, arrows - shots[ring], margin + 10 - ring, shots, info);
            shots[ring] = 0;
        }
        Search(ring + 1, arrows, margin - (info[ring] > 0 ? 10 - ring : 0), shots, info);
    }

    static void Main() {
        throw new InvalidOperationException("Main must not run");
    }
}
