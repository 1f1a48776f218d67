// 일부러 까다롭게: 전역 상태, 출력, 자기 main.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int best_margin, best[11], shots[11];

void search(int ring, int arrows, int margin, int info[]) {
  if (ring == 10) {
    shots[10] = arrows;
    int low = 10;
    while (low > 0 && shots[low] == best[low]) low--;
    if (margin > best_margin || (margin == best_margin && shots[low] > best[low])) {
      best_margin = margin;
      memcpy(best, shots, sizeof best);
    }
    return;
  }
  if (arrows > info[ring]) {
    shots[ring] = info[ring] + 1;
    search(ring + 1, arrows - shots[ring], margin + 10 - ring, info);
    shots[ring] = 0;
  }
  search(ring + 1, arrows, margin - (info[ring] ? 10 - ring : 0), info);
}

int* solution(int n, int info[], size_t info_len) {
  printf("list 1,2,3\n");
  // FAULT
  search(0, n, 0, info);
  int* answer = malloc((best_margin ? 11 : 1) * sizeof(int));
  answer[0] = -1;
  for (int ring = 0; best_margin && ring < 11; ring++) answer[ring] = best[ring];
  return answer;
}

int main(void) { abort(); }
