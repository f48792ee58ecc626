import { expect, test } from 'vitest';
import { readCsv, writeCsv } from './csv.ts';

const POINTS = {
  columns: { x: ['x', 'x_m'], y: ['y', 'y_m'] },
  required: ['x', 'y'],
  unheaded: ['x', 'y'],
  maxBytes: 1e6,
} as const;
const NAMES = {
  columns: { name: ['Name'], count: ['Count'], speed: ['Speed'] },
  required: ['name', 'count'],
  isStrict: true,
  maxBytes: 1e6,
} as const;
const points = (text) => readCsv(text, POINTS).rows.map((row) => [row.number('x'), row.number('y')]);
const names = (text) => readCsv(text, NAMES).rows.map((row) => [row.text('name'), row.number('count')]);

test.each([
  ['plain', 'x,y\n1.5,-2\n1234.5,4\n'],
  ['a byte-order mark and mixed line ends', '\uFEFFx,y\r\n1.5,-2\r1234.5,4\n'],
  ['semicolons and decimal commas', 'x;y\n1,5;-2\n1.234,5;4'],
  ['tabs, case and spaces', ' X \t Y\n 1.5\t−2 \n1 234.5\t4'],
  ['quoted decimal commas', '"x","y"\n"1,5","-2"\n"1234,5","4"'],
  ['a title, empty rows and another order', 'My lap, drawn; twice\n\n,,\nnote,y,x\n,-2,1.5\n,,\nhairpin,4,1234.5\n\n'],
  ['a commented header', '# x_m,y_m,width\n1.5,-2,7\n1.2345e3,4,7'],
  ['no header', '1.5,-2\n1234.5,4'],
  ['a title and no header', 'Monza\n1,5;-2\n1234,5;4'],
])('reads points with %s', (_, text) => {
  expect(points(text)).toEqual([
    [1.5, -2],
    [1234.5, 4],
  ]);
});

test.each([
  ['x\ty\n1,234\t0,5', 1.234],
  ['x\ty\n1,234\t0.5', 1234],
  ['x;y\n1.234;0,5', 1234],
  ['x;y\n1,234;5', 1.234],
  ['x;y\n1.234;5', 1.234],
])('the rest of %j settles its first number', (text, x) => expect(points(text)[0][0]).toBe(x));

test.each([
  ['', 'The file is empty.'],
  ['a,b\nc,d', 'There is no header row with "Name" and "Count".'],
  ['Deck\nName,Cont\nA,1', 'Row 2: the header lacks "Count".'],
  ['Name,Count,name\nA,1,B', 'Row 1, column "name": there are two such columns.'],
  ['Name,Count\n\nA,many', 'Row 3, column "Count": "many" is not a number.'],
  ['Name,Count\nA', 'Row 2, column "Count": a number is missing.'],
  ['Name,Count\nA,"1,234"', 'Row 2, column "Count": "1,234" could be 1.234 or 1234.'],
  ['Name,Count\nA,1,5', 'Row 2, column 3: there are more cells than headings.'],
  ['Name,Count,Sped\nA,1,5', 'Row 2, column "Sped": this column is not one of Name, Count and Speed.'],
  ['Name,Count\n"A,1\nB,2', 'Row 2: a quotation mark is not closed'],
  ['Name,Count\nCaf\uFFFD,1', 'Row 2, column "Name": a letter is not in UTF-8.'],
  ['N\0a\0m\0e\0', 'The file is not UTF-8 text.'],
])('refuses %j', (text, message) => expect(() => names(text)).toThrow(message));

test.each(['Name,Count,Notes\nA,1,old', 'Name,Count,Speed,Artist\nA,1,2,Ann'])(
  'ignores the extra column of %j',
  (text) => {
    expect(names(text)).toEqual([['A', 1]]);
  },
);

test('refuses a file past its limit', () => expect(() => names('a'.repeat(1e6 + 1))).toThrow('limit of 1 MB'));

test('written cells never run as formulas, and come back as they were', () => {
  const rows = [
    ['=1+1', -3],
    ['+A1\nB', 0.5],
    ['@x', 1],
    ['-2 laps', 1],
    ["'=kept", 1],
    ['\'Tis, "Écurie"', 1],
  ];
  const text = writeCsv([['Name', 'Count'], ...rows]);
  expect(text).toContain(`"'=1+1",-3\r\n"'+A1\nB",0.5\r\n"'@x",1\r\n"'-2 laps",1`);
  expect(names(text)).toEqual(rows);
});
