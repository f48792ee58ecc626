import type { Seat } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';
import { type Card, statIndex, type Tag } from './card-types.ts';
import { commitsFrom, commitsOf, PLACES, quotaOf } from './commit.ts';
import { currentTags, eventOf, tagsOn } from './demand.ts';
import { suits } from './resolve.ts';
import type { Band, Hint, Open, Places, Question, Rally, StageQuestion, State } from './types.ts';

/** The fewest points in each band. */
export const BAND_FLOORS = [0, 1, 3, 5] as const;

export function bandOf(points: number): Band {
  if (points < BAND_FLOORS[1]) return 0;
  if (points < BAND_FLOORS[2]) return 1;
  return points < BAND_FLOORS[3] ? 2 : 3;
}

const HINTS: readonly Hint[] = upTo(128).map((bits) => ({
  type: 'hint',
  bands: [bits & 3, (bits >> 2) & 3, (bits >> 4) & 3] as Band[],
  adapts: bits >= 64,
}));

/** The words for a commit, from its printed values. Equal hints are the same object. */
export function hintFor(rally: Rally, commit: readonly Card[], tags: readonly Tag[]): Hint {
  return hintAt(rally, commit, PLACES[(1 << commit.length) - 1], tags);
}

function hintAt({ cards }: Rally, hand: readonly Card[], places: Places, tags: readonly Tag[]): Hint {
  let speed = 0;
  let control = 0;
  let grip = 0;
  let adapts = 0;
  for (const place of places) {
    const design = cards.crew[hand[place]];
    if (!suits(design, tags)) continue;
    speed += design.speed;
    control += design.control;
    grip += design.grip;
    for (const effect of design.effects) if (effect.kind === 'free') adapts = 64;
  }
  return HINTS[bandOf(speed) | (bandOf(control) << 2) | (bandOf(grip) << 4) | adapts];
}

/** The hint for each commit that the seat could make. */
export function hintsOf(rally: Rally, state: State, seat: Seat): Hint[] {
  const tags = currentTags(rally, state);
  return commitsOf(rally, state, seat).map((bits) => hintAt(rally, state.hands[seat], PLACES[bits], tags));
}

export function sameHint(a: Hint, b: Hint): boolean {
  return a.adapts === b.adapts && a.bands[0] === b.bands[0] && a.bands[1] === b.bands[1] && a.bands[2] === b.bands[2];
}

export function gives({ bands }: Hint, { stat, band }: Question): boolean {
  return bands[statIndex(stat)] >= band;
}

export function holdsSpecialist(rally: Rally, state: State, seat: Seat, stage: Card): boolean {
  const tags = tagsOn(rally, stage, eventOf(state));
  return state.hands[seat].some((card) => {
    const design = rally.cards.crew[card];
    return design.tag !== undefined && suits(design, tags);
  });
}

/** The true answer to a question about a hand. */
export function truthOf(rally: Rally, state: State, question: Question | StageQuestion): boolean {
  if (question.type === 'ask-specialist') return holdsSpecialist(rally, state, question.to, question.stage);
  return hintsOf(rally, state, question.to).some((hint) => gives(hint, question));
}

/** What a seat has given its partners to expect. */
export interface Word {
  /** On Easy: its latest offer, or its part in the latest proposal. */
  cards?: readonly Card[];
  hint?: Hint;
  answers: { question: Question; yes: boolean }[];
}

export function wordOf({ talk }: Pick<Open, 'talk'>, seat: Seat): Word {
  const word: Word = { cards: undefined, hint: undefined, answers: [] };
  for (const { seat: speaker, said } of talk) {
    if (said.type === 'propose') word.cards = said.cards[seat];
    else if (speaker !== seat) continue;
    else if (said.type === 'offer') word.cards = said.cards;
    else if (said.type === 'hint') word.hint = said;
    else if (said.type === 'answer' && said.question.type === 'ask') {
      word.answers.push({ question: said.question, yes: said.yes });
    }
  }
  return word;
}

/** The least of a stat that a word promises, and the most that it allows. */
export function rangeOf({ hint, answers }: Word, stat: number): [number, number] {
  const ceiling = (band: number): number => (BAND_FLOORS.at(band + 1) ?? Infinity) - 1;
  if (hint) return [BAND_FLOORS[hint.bands[stat]], ceiling(hint.bands[stat])];
  let [least, most] = [0, Infinity];
  for (const { question, yes } of answers) {
    if (statIndex(question.stat) !== stat) continue;
    if (!yes) most = Math.min(most, ceiling(question.band - 1));
    else if (question.about === 'intent') least = Math.max(least, BAND_FLOORS[question.band]);
  }
  return [least, most];
}

/** Whether a commit with this hint agrees with a seat's hint and answers. Being able to give is no promise to. */
export function fitsWord(hint: Hint, word: Word): boolean {
  if (word.hint && !sameHint(hint, word.hint)) return false;
  for (const { question, yes } of word.answers) {
    if (gives(hint, question) !== yes && !(yes && question.about === 'hand')) return false;
  }
  return true;
}

export function keepsWord(rally: Rally, commit: readonly Card[], tags: readonly Tag[], word: Word): boolean {
  if (word.cards) return word.cards.every((card, at) => card === commit[at]);
  return fitsWord(hintFor(rally, commit, tags), word);
}

/** A test of whether a hand could have given rise to the seat's word. */
export function bearsOut(rally: Rally, open: Open, seat: Seat, word: Word): (hand: readonly Card[]) => boolean {
  const tags = currentTags(rally, open);
  const quota = quotaOf(rally, open.coDriver, seat);
  const canGive = (hand: readonly Card[], test: (hint: Hint) => boolean): boolean =>
    commitsFrom(rally, hand, quota, tags).some((bits) => test(hintAt(rally, hand, PLACES[bits], tags)));
  const fits = (hint: Hint): boolean => fitsWord(hint, word);
  return (hand) =>
    canGive(hand, fits) &&
    word.answers.every(
      ({ question, yes }) => question.about !== 'hand' || canGive(hand, (hint) => gives(hint, question)) === yes,
    );
}
