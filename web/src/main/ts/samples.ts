import { say } from "./words.ts";
import type { Language } from "./workers/messages.ts";

/** Each keeps the first of two placements with the same margin. */
const SAMPLES: Record<Language, string> = {
  python: `# {comment}
def solution(n, info):
    best, answer = 0, [-1]

    def search(shots, left, margin):
        nonlocal best, answer
        ring = len(shots)
        if ring == 10:
            if margin > best:
                best, answer = margin, shots + [left]
            return
        value, cost = 10 - ring, info[ring] + 1
        if cost <= left:
            search(shots + [cost], left - cost, margin + value)
        lost = value if info[ring] else 0
        search(shots + [0], left, margin - lost)

    search([], n, 0)
    return answer
`,
  javascript: `// {comment}
function solution(n, info) {
    let best = 0, answer = [-1];

    function search(shots, left, margin) {
        const ring = shots.length;
        if (ring === 10) {
            if (margin > best) [best, answer] = [margin, [...shots, left]];
            return;
        }
        const value = 10 - ring, cost = info[ring] + 1;
        if (cost <= left) search([...shots, cost], left - cost, margin + value);
        search([...shots, 0], left, margin - (info[ring] ? value : 0));
    }

    search([], n, 0);
    return answer;
}
`,
};

export const sample = (language: Language) => SAMPLES[language].replace("{comment}", say("page.sample.comment"));
