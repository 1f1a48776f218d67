// 일부러 까다롭게: 전역 상태, 출력, 자기 main.
#include <algorithm>
#include <iostream>
#include <tuple>
#include <vector>
using namespace std;

int 최고 = 0;
vector<int> best = {-1}, shots(11);

void search(int ring, int arrows, int margin, const vector<int>& info) {
    if (ring == 10) {
        shots[10] = arrows;
        bool lower = lexicographical_compare(best.rbegin(), best.rend(), shots.rbegin(), shots.rend());
        if (margin > 최고 || (margin > 0 && margin == 최고 && lower)) tie(최고, best) = pair(margin, shots);
        return;
    }
    if (arrows > info[ring]) {
        shots[ring] = info[ring] + 1;
        search(ring + 1, arrows - shots[ring], margin + 10 - ring, info);
        shots[ring] = 0;
    }
    search(ring + 1, arrows, margin - (info[ring] ? 10 - ring : 0), info);
}

vector<int> solution(int n, vector<int> info) {
    cout << "list 1,2,3" << endl;
    // FAULT
    search(0, n, 0, info);
    return best;
}

int main() {
    abort();
}
