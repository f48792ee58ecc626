/** An estimate never claims certainty, and keeps a decimal where a whole point would hide the difference. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return '<0.1%';
  if (chance > 0.999) return '>99.9%';
  return `${(chance * 100).toFixed(chance < 0.0995 || chance > 0.99 ? 1 : 0)}%`;
}

/** A change of chance in percentage points, with its sign. */
export function points(change: number): string {
  const size = Math.abs(change * 100);
  if (size < 0.05) return '0';
  return `${change < 0 ? '−' : '+'}${size.toFixed(size < 9.95 ? 1 : 0)}`;
}
