import { seededChance } from '../../engine/chance.ts';
import { without } from '../../engine/piles.ts';
import { STANDARD_CARDS } from './cards.ts';
import { rally } from './index.ts';
import { rallyOf } from './options.ts';
import type { Action, Event } from './types.ts';

const placeOf = (designs: readonly { name: string }[]) => (name: string) => {
  const card = designs.findIndex((design) => design.name === name);
  if (card < 0) throw new Error(`no card is called ${name}`);
  return card;
};
export const crew = placeOf(STANDARD_CARDS.crew);
export const fault = placeOf(STANDARD_CARDS.faults);
export const event = placeOf(STANDARD_CARDS.events);
const inOrder = (cards: number[]) => cards.sort((a, b) => a - b);

export interface Position {
  hands: string[][];
  /** The first Stage's Speed, Control and Grip. It is Tarmac, pays 2 Momentum, and costs 1 and eases by 2 on a failure. */
  needs?: number[];
  event?: string;
  faults?: string[];
  momentum?: number;
  damage?: number;
  options?: object;
}

/** The first Stage of a rally, with seat 0 as Co-driver. Unless another is named, the Event has no effect on it. */
export function position({ hands, needs = [4, 4, 4], faults = [], momentum = 0, damage = 0, ...given }: Position) {
  const [speed, control, grip] = needs;
  const stage = {
    name: 'Shakedown',
    speed,
    control,
    grip,
    tags: ['tarmac'],
    bonus: [{ kind: 'momentum', amount: 2 }],
    penalty: [
      { kind: 'momentum', amount: -1 },
      { kind: 'requirement', stat: 'missed', amount: -2 },
    ],
  };
  const cards = { ...STANDARD_CARDS, stages: [stage, ...STANDARD_CARDS.stages] };
  const rules = rally.configure({ players: hands.length, cards, ...given.options });
  const chance = seededChance(1);
  const state = rules.start(chance);
  Object.assign(state, { coDriver: 0, route: [0], momentum, damage, faults: inOrder(faults.map(fault)) });
  state.events = [event(given.event ?? 'Home Crowd')];
  state.hands = hands.map((hand) => inOrder(hand.map(crew)));
  state.deck = without(rallyOf(rules.options).box.crew, state.hands.flat());
  state.ready = hands.map((_, seat) => rules.options.talk === 'hard' && seat !== 0);
  const events: Event[] = [];

  function play(seat: number, action: Action) {
    const legal = rules.legal(state, seat).map((each) => JSON.stringify(each));
    if (!legal.includes(JSON.stringify(action))) throw new Error(`illegal: ${JSON.stringify(action)}`);
    rules.apply(state, seat, action, chance, (each) => events.push(each));
  }
  function endTalk() {
    while (state.phase === 'talk') play(rules.waitingOn(state)[0], { type: 'ready' });
  }
  /** Everyone commits the first thing that they can. */
  function commit() {
    endTalk();
    hands.forEach((_, seat) => play(seat, rules.legal(state, seat)[0]));
    return state.attempts.at(-1)!;
  }
  const offered = (seat: number, type: string) => rules.legal(state, seat).filter((action) => action.type === type);
  return { rules, state, events, play, endTalk, commit, offered };
}

export const oneEach = (...names: string[]) => names.map((name) => [name]);
/** 3/1/0, 0/3/1, 1/0/3 and 2/2/0, which add up to 6 Speed, 6 Control and 4 Grip. */
export const PLAIN = oneEach('Flat Out', 'Left-Foot Braking', 'Fresh Tyres', 'Racing Line');
