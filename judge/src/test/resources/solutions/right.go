// 일부러 까다롭게: 전역 상태, 출력, 자기 main, 드라이버가 쓰는 이름.
package main

import "fmt"

var os, best = 0, []int{-1}

func search(ring, arrows, margin int, shots [11]int, info []int) {
	if ring == 10 {
		shots[10] = arrows
		low := 10
		for os > 0 && low > 0 && shots[low] == best[low] {
			low--
		}
		if margin > os || (margin > 0 && margin == os && shots[low] > best[low]) {
			os, best = margin, shots[:]
		}
		return
	}
	lost := 0
	if info[ring] > 0 {
		lost = 10 - ring
	}
	search(ring+1, arrows, margin-lost, shots, info)
	if shots[ring] = info[ring] + 1; arrows >= shots[ring] {
		search(ring+1, arrows-shots[ring], margin+10-ring, shots, info)
	}
}

func solution(n int, info []int) []int {
	fmt.Println("list 1,2,3")
	// FAULT
	search(0, n, 0, [11]int{}, info)
	return best
}

func main() {
	panic("main must not run")
}
