/**
 * Sorts as Node.js 24 does on Programmers. The standard leaves the order open where a comparator is inconsistent, as one that
 * returns a boolean or never 0 is, and browsers differ there. So this makes the very comparisons of V8's TimSort.
 */
type Compare = (one: unknown, other: unknown) => number;

const FIRST_GALLOP = 7;

/** Returns the first place in a range at which a test fails. It steps out from one end, and then bisects. */
function gallop(length: number, fromTheEnd: boolean, holds: (place: number) => boolean): number {
  const start = fromTheEnd ? length - 1 : 0;
  const goesUp = holds(start);
  const room = goesUp ? length - start : start + 1;
  let [near, far] = [0, 1];
  while (far < room && holds(goesUp ? start + far : start - far) === goesUp) [near, far] = [far, 2 * far + 1];
  far = Math.min(far, room);
  let [low, high] = goesUp ? [start + near + 1, start + far] : [start - far + 1, start - near];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return high;
}

class TimSort {
  readonly #items: unknown[];
  readonly #compare: Compare;
  /** Where the runs that are yet to be merged begin, and then where the last of them ends. */
  readonly #edges = [0];
  #winsToGallop = FIRST_GALLOP;

  constructor(items: unknown[], compare: Compare) {
    this.#items = items;
    this.#compare = compare;
  }

  sort(): void {
    const size = this.#items.length;
    let shortest = size;
    while (shortest >= 64) shortest >>= 1;
    shortest = Math.ceil(size / 2 ** (Math.clz32(shortest) - Math.clz32(size)));
    for (let from = 0; from < size; ) {
      from = this.#makeRun(from, Math.min(size, from + shortest));
      this.#edges.push(from);
      this.#mergeRuns(false);
    }
    this.#mergeRuns(true);
  }

  /** Sorts the items from a place to at least another, and returns where they end. */
  #makeRun(from: number, atLeast: number): number {
    const items = this.#items;
    const falls = (place: number) => this.#compare(items[place], items[place - 1]) < 0;
    let to = from + 1;
    if (to < items.length) {
      const isFalling = falls(to++);
      while (to < items.length && falls(to) === isFalling) to++;
      if (isFalling) this.#write(from, items.slice(from, to).reverse());
    }
    for (; to < atLeast; to++) {
      const item = items[to];
      let low = from;
      for (let high = to; low < high; ) {
        const middle = (low + high) >> 1;
        if (this.#compare(item, items[middle]) < 0) high = middle;
        else low = middle + 1;
      }
      for (let place = to; place > low; place--) items[place] = items[place - 1];
      items[low] = item;
    }
    return to;
  }

  #mergeRuns(isTheEnd: boolean): void {
    const edges = this.#edges;
    const length = (run: number) => (edges[run + 1] ?? 0) - (edges[run] ?? 0);
    const isLongEnough = (run: number) => run < 0 || length(run) > length(run + 1) + length(run + 2);
    while (edges.length > 2) {
      let run = edges.length - 3;
      if (isTheEnd || !isLongEnough(run - 1) || !isLongEnough(run - 2)) {
        if (run > 0 && length(run - 1) < length(run + 1)) run--;
      } else if (length(run) > length(run + 1)) {
        return;
      }
      const [from = 0, middle = 0, to = 0] = edges.slice(run);
      edges.splice(run + 1, 1);
      this.#merge(from, middle, to);
    }
  }

  #merge(from: number, middle: number, to: number): void {
    const items = this.#items;
    const start = from + this.#after(items[middle], items, from, middle, false);
    const end = start === middle ? middle : middle + this.#before(items[middle - 1], items, middle, to, true);
    if (end === middle) return;
    const [left, right] = [items.slice(start, middle), items.slice(middle, end)];
    this.#write(start, left.length <= right.length ? this.#upward(left, right) : this.#downward(left, right));
  }

  /** Returns how many items of a range go before one that follows its equals. */
  #after(item: unknown, run: unknown[], from: number, to: number, fromTheEnd: boolean): number {
    return gallop(to - from, fromTheEnd, (place) => !(this.#compare(item, run[from + place]) < 0));
  }

  /** Does the same for one that precedes its equals. */
  #before(item: unknown, run: unknown[], from: number, to: number, fromTheEnd: boolean): number {
    return gallop(to - from, fromTheEnd, (place) => this.#compare(run[from + place], item) < 0);
  }

  #upward(left: unknown[], right: unknown[]): unknown[] {
    return this.#interleave(
      left,
      right,
      (short, long) => this.#compare(right[long], left[short]) < 0,
      (short, long) => this.#after(right[long], left, short, left.length, false),
      (short, long) => this.#before(left[short], right, long, right.length, false),
      true,
    );
  }

  #downward(left: unknown[], right: unknown[]): unknown[] {
    const [inRight, inLeft] = [(short: number) => right.length - short, (long: number) => left.length - long];
    return this.#interleave(
      [...right].reverse(),
      [...left].reverse(),
      (short, long) => this.#compare(right[inRight(short) - 1], left[inLeft(long) - 1]) < 0,
      (short, long) => inRight(short) - this.#before(left[inLeft(long) - 1], right, 0, inRight(short), true),
      (short, long) => inLeft(long) - this.#after(right[inRight(short) - 1], left, 0, inLeft(long), true),
      false,
    ).reverse();
  }

  /**
   * Merges two runs, of which the longer has the first item and the shorter the last. Each function takes how many of both
   * are used up. Once one run wins often, whole streaks of each are taken in turns.
   */
  #interleave(
    shorter: unknown[],
    longer: unknown[],
    isLongerNext: (short: number, long: number) => boolean,
    streakOfShorter: (short: number, long: number) => number,
    streakOfLonger: (short: number, long: number) => number,
    gallopsShorterFirst: boolean,
  ): unknown[] {
    const merged = [longer[0]];
    let [short, long] = [0, 1];
    const goesOn = () => short < shorter.length - 1 && long < longer.length;
    const take = (isLonger: boolean, count: number) => {
      for (let left = count; left > 0; left--) merged.push(isLonger ? longer[long++] : shorter[short++]);
      return count;
    };
    while (goesOn()) {
      for (let wins = 0, last = false; goesOn() && wins < this.#winsToGallop; ) {
        const isLonger = isLongerNext(short, long);
        take(isLonger, 1);
        [wins, last] = [isLonger === last ? wins + 1 : 1, isLonger];
      }
      if (!goesOn()) break;
      this.#winsToGallop++;
      for (let best = FIRST_GALLOP; goesOn() && best >= FIRST_GALLOP; ) {
        this.#winsToGallop = Math.max(1, this.#winsToGallop - 1);
        best = 0;
        for (const isLonger of [!gallopsShorterFirst, gallopsShorterFirst]) {
          if (goesOn())
            best = Math.max(best, take(isLonger, (isLonger ? streakOfLonger : streakOfShorter)(short, long)));
          if (goesOn()) take(!isLonger, 1);
        }
      }
      if (goesOn()) this.#winsToGallop++;
    }
    return merged.concat(longer.slice(long), shorter.slice(short));
  }

  #write(from: number, items: unknown[]): void {
    for (let place = 0; place < items.length; place++) this.#items[from + place] = items[place];
  }
}

/** Sorts in place. As in the standard, undefined items go last, without being compared. */
export function sortAsNode(items: unknown[], compare: Compare): unknown[] {
  const defined = Array.from(items).filter((item) => item !== undefined);
  new TimSort(defined, compare).sort();
  for (let place = 0; place < items.length; place++) items[place] = defined[place];
  return items;
}

/** V8 has a plain merge sort for typed arrays. */
export function mergeSorted(items: unknown[], compare: Compare): unknown[] {
  if (items.length < 2) return items;
  const left = mergeSorted(items.slice(0, items.length >> 1), compare);
  const right = mergeSorted(items.slice(left.length), compare);
  let [l, r] = [0, 0];
  return items.map(() =>
    l === left.length || (r < right.length && compare(left[l], right[r]) > 0) ? right[r++] : left[l++],
  );
}

/** Without a comparator, all browsers agree. */
export function replaceTheBrowsersSort(): void {
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
    const { sort, toSorted } = prototype;
    const inPlace = (items: unknown[], compare: Compare) =>
      ArrayBuffer.isView(items) ? Object.assign(items, mergeSorted([...items], compare)) : sortAsNode(items, compare);
    Object.assign(prototype, {
      sort(this: unknown[], compare?: Compare) {
        return typeof compare === "function" ? inPlace(this, compare) : sort.call(this, compare);
      },
      toSorted(this: unknown[], compare?: Compare) {
        return typeof compare === "function" ? inPlace(this.slice(), compare) : toSorted.call(this, compare);
      },
    });
  }
}
