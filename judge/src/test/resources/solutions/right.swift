// 일부러 까다롭게: 전역 상태, 출력.
import Foundation

var 최고 = 0
var best = [-1]

func search(_ arrows: Int, _ margin: Int, _ shots: [Int], _ info: [Int]) {
    let ring = shots.count
    if ring == 10 {
        let placed = shots + [arrows]
        if margin > 최고 || (margin > 0 && margin == 최고 && best.reversed().lexicographicallyPrecedes(placed.reversed())) {
            (최고, best) = (margin, placed)
        }
        return
    }
    let cost = info[ring] + 1
    if arrows >= cost { search(arrows - cost, margin + 10 - ring, shots + [cost], info) }
    search(arrows, margin - (cost > 1 ? 10 - ring : 0), shots + [0], info)
}

func solution(_ n:Int, _ info:[Int]) -> [Int] {
    print("list 1,2,3")
    // FAULT
    search(n, 0, [], info)
    return best
}
