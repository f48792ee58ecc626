export const EXPLAIN = 'paddock-explain';

/** Shows an explanation on the race screen, for something that is not an element with a `data-explain` of its own. */
export function explain(text: string | undefined): void {
  dispatchEvent(new CustomEvent(EXPLAIN, { detail: text }));
}
