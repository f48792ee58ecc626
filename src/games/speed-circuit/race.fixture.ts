import { expect } from 'vitest';
import { scriptedChance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import type { SpaceRef, TrackFile } from '../../track/file.ts';
import { spaceAt } from '../../track/track.ts';
import { buildFrom, openGarage, ratingsOf } from './garage.ts';
import { speedCircuit } from './index.ts';
import { raceOf } from './options.ts';
import type { Action, Car, Event, Payment } from './types.ts';

const lane = (section: number, number: number, count: number) =>
  upTo(count).map((at): SpaceRef => [section, number, at]);
const SECTIONS = [
  [10, 10],
  [2, 3],
  [12, 12],
  [2, 2],
  [2, 2],
  [14, 14],
];

/**
 * Two lanes, turning left. Section 1 is a corner: 60 inside, 80 outside, with an arrow from the outside of the
 * straight along the inside. Sections 3 and 4 are corners of 100 and 60 that touch. The rest is straight.
 */
export const RING: TrackFile = {
  format: 'paddock-track',
  version: 1,
  game: 'speed-circuit',
  id: 'ring',
  name: 'Ring',
  centreline: upTo(60).map((at) => [10 * Math.sin((at * Math.PI) / 30), 10 * Math.cos((at * Math.PI) / 30)]),
  sections: SECTIONS.map((lanes) => ({ lanes, length: lanes[1] })),
  marks: [
    { kind: 'limit', value: 60, spaces: [...lane(1, 0, 2), ...lane(4, 0, 2), ...lane(4, 1, 2)] },
    { kind: 'limit', value: 80, spaces: lane(1, 1, 3) },
    { kind: 'limit', value: 100, spaces: [...lane(3, 0, 2), ...lane(3, 1, 2)] },
    { kind: 'arrow', spaces: [[0, 1, 9], ...lane(1, 0, 2)] },
  ],
};

export type Placed = Partial<Car> & { at: SpaceRef; downforce?: 'strong' | 'weak' };

/** A race whose every decision and die is scripted. */
export function scripted(options: object) {
  const rules = speedCircuit.configure({ track: RING, ...options });
  const race = raceOf(rules.options);
  const state = rules.start(scriptedChance([]));
  const events: Event[] = [];
  const space = (ref: SpaceRef) => spaceAt(race.board.track, ref);
  const legal = () => rules.legal(state, rules.waitingOn(state)[0]);
  const drives = () => legal().filter((action) => action.type === 'drive');
  /** Dice are given by their faces, and all of them must be thrown. */
  const act = (action: Action, ...dice: number[]) => {
    expect(legal()).toContainEqual(action);
    const chance = scriptedChance(dice.map((face) => face - 1));
    rules.apply(state, rules.waitingOn(state)[0], action, chance, (event) => events.push(event));
    expect(chance.unused()).toBe(0);
    expect(rules.audit(state)).toBeUndefined();
  };
  return {
    rules,
    race,
    state,
    events,
    space,
    legal,
    act,
    drives,
    where: (car: number) => race.board.track.extents[state.cars[car].space].ref,
    offered: (type: Action['type']) => legal().filter((action) => action.type === type),
    /** One speed for each car that is racing, in the order of their numbers. */
    plot(...speeds: number[]) {
      for (const speed of speeds) act({ ...(legal()[0] as Action & { type: 'plot' }), speed });
    },
    /** To a space, or by the first route offered. */
    drive(to?: SpaceRef) {
      act(drives().find(({ path }) => !to || path.at(-1) === space(to))!);
    },
    pay(payment: Omit<Payment, 'type'>, ...dice: number[]) {
      act({ type: 'pay', ...payment }, ...dice);
    },
    /** "1", "0 dice", "2 skill spin". */
    payments: () =>
      legal().flatMap((each) =>
        each.type === 'pay' ? [[each.wear, each.roll, each.mishap].join(' ').replace(/ +/g, ' ').trim()] : [],
      ),
  };
}

/** 60/40/40/160 cars with 15 wear, on lap 1 of 3 and about to plot. Each is its own team, unless `entries` says otherwise. */
export function onTrack(placed: Placed[], options: object = {}, entries = placed.map(() => 1)) {
  const script = scripted({ players: entries.length, twoCars: true, ...options });
  const { state, race } = script;
  entries.forEach((entry, seat) => (state.teams[seat].entry = entry));
  openGarage(state, undefined);
  placed.forEach(({ at, downforce, ...rest }, index) => {
    const car = state.cars[index];
    const build = buildFrom([car.buildPoints - 4, 1, 1, 1, 1], downforce ?? 'normal');
    Object.assign(car, ratingsOf(race, build), { build, status: 'running', lap: 1, space: script.space(at) }, rest);
  });
  Object.assign(state, { phase: 'plot', turn: 1 });
  return script;
}
