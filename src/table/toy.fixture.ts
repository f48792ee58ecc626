import { type Chance, rollDie, seededChance } from '../engine/chance.ts';
import { knowsSecretsOf, type Rules } from '../engine/game.ts';
import { copyJson } from '../engine/json.ts';
import type { Driver } from '../engine/record.ts';
import { Table } from './table.ts';

/**
 * A game with one of each kind of decision. Three seats take turns to: step (1 point, and go again), pass, roll, show
 * a secret, push the next seat (which can only yield), quiz it (the same, but it must be asked), call for sealed
 * bids from everyone, or stop the game.
 */
const CHOICES = ['step', 'pass', 'roll', 'show', 'push', 'quiz', 'call', 'stop'];

export function toyRules(stepPoints = 1): Rules<any> {
  const waitingOn = (state: any): number[] => {
    if (state.phase === 'stop') return [];
    return state.phase === 'call' ? [0, 1, 2].filter((seat) => state.bids[seat] === 0) : [state.turn];
  };
  return {
    game: 'rally',
    options: { players: 3 },
    start: (chance: Chance) => ({ turn: 0, phase: 'open', points: [0, 0, 0], bids: [0, 0, 0], luck: rollDie(chance) }),
    waitingOn,
    legal(state, seat) {
      if (!waitingOn(state).includes(seat)) return [];
      if (state.phase === 'call') return [1, 2, 3];
      return state.phase === 'open' ? CHOICES : ['yield'];
    },
    apply(state, seat, action, chance, emit) {
      if (typeof action === 'number') {
        state.bids[seat] = action;
        if (state.bids.includes(0)) return;
        emit?.({ type: 'bids', reveals: [0, 1, 2] });
        state.points = state.points.map((points: number, bidder: number) => points + state.bids[bidder]);
        Object.assign(state, { phase: 'open', bids: [0, 0, 0] });
        return;
      }
      emit?.({ type: action, ...(action === 'show' && { reveals: [seat] }) });
      if (action === 'step') state.points[seat] += stepPoints;
      if (action === 'roll') state.points[seat] += rollDie(chance);
      if (action !== 'step' && action !== 'call') state.turn = (seat + 1) % 3;
      state.phase = ['push', 'quiz', 'call', 'stop'].includes(action) ? action : 'open';
    },
    clone: copyJson,
    view: (state, viewer) => ({
      ...copyJson(state),
      viewer,
      bids: state.bids.map((bid: number, seat: number) => (bid === 0 || knowsSecretsOf(viewer, seat) ? bid : '?')),
    }),
    fromView: ({ viewer: _viewer, ...state }) => copyJson(state),
    result: (state) => (state.phase === 'stop' ? { winners: [0], scores: [...state.points] } : undefined),
    isSealed: (state) => state.phase === 'call',
    mustAsk: (state) => state.phase === 'quiz',
    audit: () => undefined,
    comment: (event) => event.type,
  };
}

/** Runs a script such as "0 step, 0 back, 0 push, forced, 2 call, 1 3". */
export function run(table: Table<any>, script: string) {
  for (const line of script.split(', ').filter(Boolean)) {
    const [who, what] = line.split(' ');
    const seat = Number(who);
    if (who === 'forced') table.playForced();
    else if (what === 'back') table.takeBack(seat);
    else table.play(seat, table.prompt(seat)!.id, Number(what) || what);
  }
  return table;
}

/** Ann is a person, and so are Bob and Cat unless they are bots. */
export function toyTable(script = '', others: Driver['kind'] = 'person') {
  const drivers = ['Ann', 'Bob', 'Cat'].map((name, seat): Driver => ({ name, kind: seat === 0 ? 'person' : others }));
  return run(Table.start(toyRules(), drivers, seededChance(1)), script);
}
