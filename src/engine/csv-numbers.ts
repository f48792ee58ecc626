export type DecimalMark = '.' | ',';

/** "1,234" and "1.234" are about one in some countries and over a thousand in others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const WRITTEN_WITH: Readonly<Record<DecimalMark, RegExp>> = {
  '.': /^[+-]?(\d+|[1-9]\d{0,2}([, '’]\d{3})+|(?=\.\d))(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(\d+|[1-9]\d{0,2}([. '’]\d{3})+|(?=,\d))(,\d*)?(e[+-]?\d+)?$/i,
};

function valueWith(mark: DecimalMark, cell: string): number | undefined {
  if (!WRITTEN_WITH[mark].test(cell)) return undefined;
  const value = Number(cell.replace(mark === '.' ? /[, '’]/g : /[. '’]/g, '').replace(',', '.'));
  return Number.isFinite(value) ? value : undefined;
}

/** The mark that a cell shows its file to use, if it can be read in only one way. */
export function decimalMarkIn(cell: string): DecimalMark | undefined {
  const withPoint = WRITTEN_WITH['.'].test(cell);
  if (withPoint === WRITTEN_WITH[','].test(cell)) return undefined;
  return withPoint ? '.' : ',';
}

/** `mark` settles the cells that could be read either way. Without one, a point is a decimal point. */
export function numberIn(cell: string, mark?: DecimalMark): number | 'ambiguous' | undefined {
  if (!AMBIGUOUS.test(cell)) return valueWith('.', cell) ?? valueWith(',', cell);
  return mark === undefined && cell.includes(',') ? 'ambiguous' : valueWith(mark ?? '.', cell);
}
