// 일부러 까다롭게: 전역 상태, 선언 없는 변수, 출력, 내보내기 없음.
let 최고 = 0;
const 답 = [-1];

function 탐색(ring, arrows, margin, shots, info) {
  if (ring === 10) {
    shots = [...shots, arrows];
    let low = 10;
    while (low > 0 && shots[low] === 답[low]) low--;
    if (margin > 최고 || (margin > 0 && margin === 최고 && shots[low] > 답[low])) {
      최고 = margin;
      답.splice(0, 11, ...shots);
    }
    return;
  }
  const cost = info[ring] + 1;
  if (arrows >= cost) 탐색(ring + 1, arrows - cost, margin + 10 - ring, [...shots, cost], info);
  탐색(ring + 1, arrows, margin - (info[ring] ? 10 - ring : 0), [...shots, 0], info);
}

const solution = (n, info) => {
  console.log("list 1,2,3");
  // FAULT
  if (typeof called !== "undefined") return null;
  called = true;
  탐색(0, n, 0, [], info);
  return 답;
};

console.log(탐색.length); // no line break follows
