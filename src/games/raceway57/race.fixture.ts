import { expect } from 'vitest';
import type { Chance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import { boardOf } from './board.ts';
import { sortedCards } from './cards.ts';
import { raceway57 } from './index.ts';
import { raceOf } from './race.ts';
import { TRACKS } from './tracks.ts';
import type { Action, Car, Card, Event, MoveAction, State } from './types.ts';

export const standard = boardOf(TRACKS[0]);

/**
 * The standard oval's spaces by name, with lanes and columns counted from 1: "front 2:5" is lane 2, column 5 of the
 * front straight; "turn1 5:2" the second space of lane 5 in the first turn; "stall 3" is pit 3.
 */
export const NAMES = standard.track.extents.map(({ ref: [section, lane, index] }) => {
  if (section === 3) return lane === 0 ? `stall ${5 - index}` : `back ${lane}:${index + 3}`;
  const part = ['front', 'turn1', 'back', 'back', 'back', 'turn2', 'front'][section];
  return `${part} ${lane + 1}:${index + [9, 1, 1, 3, 8, 1, 1][section]}`;
});

export function space(name: string) {
  expect(NAMES).toContain(name);
  return NAMES.indexOf(name);
}

/** A number is the face of a die. */
export type Luck = number | { draw: Card };
export type CarSetup = string | (Partial<Car> & { at: string });
type Extras = Pick<MoveAction, 'wild' | 'redLine' | 'challenge'>;

export interface Setup {
  hands?: Card[][];
  options?: object;
  state?: Partial<State>;
}

export const wreckAt = (at: string, wreck = 1): CarSetup => ({ at, chassis: 0, wreck });

/** A race under way on lap 1, with car 0 to move. Each car has its own driver and pit unless told otherwise. */
export function position(cars: CarSetup[], { hands = [], options, state: facts }: Setup = {}) {
  const rules = raceway57.configure({ players: cars.length, teams: false, ...options });
  const deck = [...raceOf(rules.options).cards];
  for (const card of hands.flat()) deck.splice(deck.indexOf(card), 1);
  const state: State = {
    round: 5,
    lastAdvance: 4,
    starter: 0,
    mover: 0,
    phase: { step: 'choose' },
    cars: cars.map((setup, index) => {
      const { at, ...given } = typeof setup === 'string' ? { at: setup } : setup;
      const gauges = { fuel: 7, suspension: 7, tires: 7, chassis: 7 };
      const flags = { hasMoved: true, hasRedLine: true, wreck: 0, towed: false };
      const seat = index % rules.options.players;
      return { seat, space: space(at), lap: 1, pit: index + 1, ...gauges, ...flags, ...given };
    }),
    discards: [],
    hands: upTo(rules.options.players).map((seat) => sortedCards(hands[seat] ?? [])),
    deck,
    ...facts,
  };
  expect(rules.audit(state)).toBeUndefined();
  const events: Event[] = [];

  const legal = () => rules.legal(state, rules.waitingOn(state)[0]);
  const moves = () => legal().filter((action) => action.type === 'move');

  /** Fails unless the action is legal and uses exactly the luck given. */
  function play(action: Action, ...luck: Luck[]) {
    expect(legal()).toContainEqual(action);
    const chance: Chance = {
      below(n) {
        const next = luck.shift();
        if (next === undefined) throw new Error('The rules asked for more luck than was scripted.');
        expect(n).toBe(typeof next === 'number' ? 6 : state.deck.length);
        if (typeof next === 'number') return next - 1;
        expect(state.deck).toContain(next.draw);
        return state.deck.indexOf(next.draw);
      },
    };
    rules.apply(state, rules.waitingOn(state)[0], action, chance, (event) => events.push(event));
    expect(luck).toEqual([]);
    expect(rules.audit(state)).toBeUndefined();
    return race;
  }

  const movesTo = (name: string) => moves().filter((move) => move.to === space(name));
  const isPlain = (move: MoveAction) => !move.wild && !move.redLine && move.challenge === undefined;

  const race = {
    rules,
    state,
    events,
    cars: state.cars,
    legal,
    moves,
    movesTo,
    play,
    roll: (die: number) => play({ type: 'roll' }, die),
    card: (card: number) => play({ type: 'card', card }),
    go(name: string, { wild, redLine, challenge }: Extras = {}, ...luck: Luck[]) {
      const move = movesTo(name).find((m) => m.wild === wild && m.redLine === redLine && m.challenge === challenge);
      expect(move, `a move to ${name}`).toBeDefined();
      return play(move!, ...luck);
    },
    /** The steps to each space where the mover can simply stop and pay. */
    reach: () => Object.fromEntries(moves().flatMap((move) => (isPlain(move) ? [[NAMES[move.to], move.steps]] : []))),
    targetsAt: (name: string) =>
      [...new Set(movesTo(name).flatMap((move) => move.challenge ?? []))].sort((a, b) => a - b),
    kinds: () => [...new Set(legal().map((action) => action.type))].sort(),
    playableCards: () => legal().flatMap((action) => (action.type === 'card' ? [action.card] : [])),
    /** Fuel, Suspension, Tires, Chassis. */
    gauges: (car = 0) => [
      state.cars[car].fuel,
      state.cars[car].suspension,
      state.cars[car].tires,
      state.cars[car].chassis,
    ],
    order: () => (state.phase.step === 'over' ? state.phase.order : undefined),
    told: (type: Event['type']) => events.filter((event) => event.type === type),
  };
  return race;
}

/** Where to put a rival that is to stay out of the way: ahead of the back straight, in the second turn. */
export const FAR = 'turn2 5:5';
