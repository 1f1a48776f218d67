# 일부러 까다롭게: 전역 상태, 출력, 두 번 정의한 solution, 예제 호출.
최고, 답 = 0, [-1]


def solution(n, info):
    return None


print(solution(1, [1] + [0] * 10))


def 탐색(ring, arrows, margin, shots, info):
    global 최고, 답
    if ring == 10:
        shots = shots + [arrows]
        if margin > 0 and (margin, shots[::-1]) > (최고, 답[::-1]):
            최고, 답 = margin, shots
        return
    if arrows > info[ring]:
        탐색(ring + 1, arrows - info[ring] - 1, margin + 10 - ring, shots + [info[ring] + 1], info)
    탐색(ring + 1, arrows, margin - (10 - ring if info[ring] else 0), shots + [0], info)


def solution(n, info):
    print("list 1,2,3")
    # FAULT
    탐색(0, n, 0, [], info)
    info.clear()
    return 답


if __name__ == "__main__":
    solution(int(input()), [])
