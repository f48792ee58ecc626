// A pile is a hand, deck or discard pile of numbered cards. It is kept in order, so that it says nothing about when a
// card arrived. The loops are written out because splice and sort are slow on short lists.

export function addCard(pile: number[], card: number): void {
  let at = pile.length;
  for (; at > 0 && pile[at - 1] > card; at--) pile[at] = pile[at - 1];
  pile[at] = card;
}

export function removeAt<Card>(pile: Card[], place: number): Card {
  const card = pile[place];
  for (let at = place + 1; at < pile.length; at++) pile[at - 1] = pile[at];
  pile.pop();
  return card;
}

export function removeCard<Card>(pile: Card[], card: Card): void {
  const at = pile.indexOf(card);
  if (at >= 0) removeAt(pile, at);
}

/** A new pile with these cards in it too. */
export function including(pile: readonly number[], cards: readonly number[]): number[] {
  const more = pile.slice();
  for (const card of cards) addCard(more, card);
  return more;
}

/** Up to this many cards are quicker to look for one by one than to count. */
const A_FEW = 4;

/** What is left of a pile once these cards are out of it. Any that it lacks are passed over. */
export function without(pile: readonly number[], cards: readonly number[]): number[] {
  if (cards.length <= A_FEW) {
    const left = pile.slice();
    for (const card of cards) removeCard(left, card);
    return left;
  }
  if (pile.length === 0) return [];
  const out = Array<number>(pile[pile.length - 1] + 1).fill(0);
  for (const card of cards) if (card < out.length) out[card]++;
  const left = pile.slice();
  let kept = 0;
  for (const card of pile) if (out[card]-- <= 0) left[kept++] = card;
  while (left.length > kept) left.pop();
  return left;
}

/** A pile without its repeats. */
export function distinct<Card>(pile: readonly Card[]): Card[] {
  return pile.filter((card, at) => at === 0 || card !== pile[at - 1]);
}
