import { best } from '../../engine/lists.ts';
import { effectsText } from './card-text.ts';
import { type Condition, type Effect, OUTCOMES, STATS, TAGS } from './card-types.ts';

// Reads a card's text back into effects. The wording is card-text.ts's alone: every sentence that it can write is
// listed here once, with any number in it left open.

const SOME = 2;
const EITHER_WAY = [SOME, -SOME];

const EFFECTS: readonly Effect[] = [
  ...EITHER_WAY.flatMap((amount): Effect[] => [
    ...STATS.map((stat): Effect => ({ kind: 'total', stat, amount })),
    ...([...STATS, 'all', 'missed'] as const).map((stat): Effect => ({ kind: 'requirement', stat, amount })),
    { kind: 'momentum', amount },
  ]),
  ...(['repair', 'fault', 'free', 'shave'] as const).map((kind): Effect => ({ kind, amount: SOME })),
  ...TAGS.map((tag): Effect => ({ kind: 'tag', tag })),
  ...STATS.map((stat): Effect => ({ kind: 'ignore', stat })),
  { kind: 'limit', limit: 'momentum', amount: SOME },
  { kind: 'limit', limit: 'hand', amount: SOME },
  { kind: 'limit', limit: 'redraw', amount: 0 },
];

const CONDITIONS: readonly Condition[] = [
  ...TAGS.map((tag): Condition => ({ is: 'tag', tag })),
  ...STATS.map((stat): Condition => ({ is: 'highest', stat })),
  ...STATS.map((stat): Condition => ({ is: 'another', stat, atLeast: SOME })),
  ...OUTCOMES.map((is): Condition => ({ is })),
];

/** Without case, punctuation, plurals or the values of numbers. */
function wordsIn(sentence: string): string[] {
  const words = sentence
    .toLowerCase()
    .replace(/['’]|\bat dawn\b/g, '')
    .replace(/[−–-]\s?(?=\d)/g, ' minus ')
    .match(/\p{L}+|\d+/gu);
  return (words ?? []).map((word) => (/\d/.test(word) ? '#' : word.replace(/s$/, '')));
}

let sentences: Map<string, Effect> | undefined;

function everySentence(): Map<string, Effect> {
  sentences ??= new Map(
    EFFECTS.flatMap((effect) => [effect, ...CONDITIONS.map((when) => ({ ...effect, when }))]).map((effect) => [
      wordsIn(effectsText([effect])).join(' '),
      effect,
    ]),
  );
  return sentences;
}

export function sentencesIn(text: string): string[] {
  return text
    .split(/[.;\n]/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

export function effectIn(sentence: string): Effect | undefined {
  const pattern = everySentence().get(wordsIn(sentence).join(' '));
  if (!pattern) return undefined;
  const numbers = (sentence.match(/\d+/g) ?? []).map(Number);
  const effect = { ...pattern };
  if ('amount' in effect) effect.amount = Math.sign(effect.amount) * (numbers[0] ?? 0) || 0;
  if (effect.when?.is === 'another') effect.when = { ...effect.when, atLeast: numbers[numbers.length - 1] };
  return effect;
}

/** The sentence that has most in common with one that could not be read. */
export function closestSentence(sentence: string): string {
  const written = new Set(wordsIn(sentence));
  const [, effect] = best([...everySentence()], ([key]) =>
    key.split(' ').reduce((score, word) => score + (written.has(word) ? 2 : -1), 0),
  );
  return effectsText([effect]);
}

/** One of each kind of sentence, and of each kind of condition, for someone writing a card. */
export function sampleSentences(): string[] {
  const isSample = (part: object): boolean =>
    Object.values(part).every((value) => ![...STATS.slice(1), ...TAGS.slice(1)].includes(value));
  const conditional = CONDITIONS.filter(isSample).map((when): Effect => ({ kind: 'momentum', amount: 1, when }));
  return [...EFFECTS.filter(isSample), ...conditional].map((effect) => effectsText([effect]));
}
