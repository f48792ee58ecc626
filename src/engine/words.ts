/** "1 space", "3 spaces". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

const LIST = new Intl.ListFormat('en-GB');

/** "a, b and c". */
export function listed(items: readonly string[]): string {
  return LIST.format(items);
}

const ORDINAL = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** "1st", "22nd". */
export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINAL.select(place)] ?? 'th'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function wonBy(winners: readonly string[]): string {
  return winners.length > 0 ? `${listed(winners)} won` : 'Nobody won';
}
