/** 0 to count - 1. */
export function upTo(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** As `toSorted`, and several times as quick for a field of cars. Not for long lists. */
export function sortedBy<Item>(items: readonly Item[], compare: (a: Item, b: Item) => number): Item[] {
  const sorted = items.slice();
  for (let next = 1; next < items.length; next++) {
    let at = next;
    for (; at > 0 && compare(sorted[at - 1], items[next]) > 0; at--) sorted[at] = sorted[at - 1];
    sorted[at] = items[next];
  }
  return sorted;
}

/** The first item with the highest score. The list must not be empty. */
export function best<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  let found = items[0];
  let highest = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) {
      highest = score;
      found = item;
    }
  }
  return found;
}
