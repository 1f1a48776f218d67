package `2022`.kakao

// 일부러 까다롭게: 백틱 패키지, 다른 클래스 이름, 최상위 상태, 출력, main.
var 최고 = 0
val 후보 = mutableListOf<IntArray>()

class 양궁대회 {
    fun solution(n: Int, info: IntArray): IntArray {
        println("list 1,2,3")
        // FAULT
        search(0, n, 0, IntArray(11), info)
        return 후보.maxByOrNull { shots -> shots.reversed().joinToString("") { it.toString(11) } } ?: intArrayOf(-1)
    }

    private fun search(ring: Int, arrows: Int, margin: Int, shots: IntArray, info: IntArray) {
        if (ring == 10) {
            if (margin > 최고) 후보.clear()
            if (margin > 0 && margin >= 최고) 후보.add(shots.copyOf().also { it[10] = arrows })
            최고 = maxOf(최고, margin)
            return
        }
        val cost = info[ring] + 1
        if (arrows >= cost) search(ring + 1, arrows - cost, margin + 10 - ring, shots.copyOf().also { it[ring] = cost }, info)
        search(ring + 1, arrows, margin - if (cost > 1) 10 - ring else 0, shots, info)
    }
}

fun main() {
    error("main must not run")
}
