import type { Policy } from '../../../engine/bot.ts';
import { seededChance } from '../../../engine/chance.ts';
import type { Rules, Seat } from '../../../engine/game.ts';
import { sameJson } from '../../../engine/json.ts';
import { nextTask } from '../../../games/downforce/resolve.ts';
import type { Action, Car, Downforce, Event, Open, Play, Power, Task, View } from '../../../games/downforce/types.ts';
import type { Space } from '../../../track/track.ts';

/** One question that the card will ask, and the answer planned for it. */
export interface Step {
  /** Names the question, so that the player's answer to it outlasts a change to an earlier one. */
  name: string;
  /** The position that the answer was planned for. */
  position: string;
  seat: Seat;
  task: Task;
  legal: readonly Action[];
  action: Action;
}

/** What becomes of one car on one line or bonus. */
export interface Leg {
  car: Car;
  line: number | null;
  power: Power | null;
  /** From the space where it starts. Just that space for a car that stays put. */
  route: Space[];
  lost: number;
  finishes: boolean;
  /** The questions behind it: which car takes a wild, and where the car goes. */
  wild?: Step;
  step?: Step;
}

export interface Plan {
  steps: Step[];
  legs: Leg[];
  startsBetting: boolean;
}

export type Changes = Readonly<Record<string, Action>>;

export function positionOf({ spaces, agenda, card }: Open): string {
  return JSON.stringify([card, spaces, agenda]);
}

/** Plays a card, or the rest of one, on a copy of the race. `adviser` answers wherever the player has not. */
export function planCard(
  rules: Rules<Downforce>,
  adviser: Policy<Downforce>,
  view: View,
  play: Play | undefined,
  changes: Changes,
): Plan {
  const chance = seededChance(1);
  const state = rules.fromView(view, chance);
  const steps: Step[] = [];
  const legs: Leg[] = [];

  function note(event: Event, step: Step | undefined): void {
    const last = legs.at(-1);
    const wild = 'line' in event ? steps.find(({ name }) => name === `wild ${event.line}`) : undefined;
    if (event.type === 'move') {
      const { car, line, power, from, path } = event;
      legs.push({ car, line, power, route: [from, ...path], lost: 0, finishes: false, wild, step });
    } else if (event.type === 'blocked' && event.moved === 0) {
      const { car, line, space, lost } = event;
      legs.push({ car, line, power: null, route: [space], lost, finishes: false, wild });
    } else if (last && event.type === 'blocked') last.lost = event.lost;
    else if (last && event.type === 'finish') last.finishes = true;
  }

  if (play) rules.apply(state, view.active, play, chance, (event) => note(event, undefined));
  while (state.phase === 'resolve') {
    const [seat] = rules.waitingOn(state);
    const task = nextTask(state);
    const legal = rules.legal(state, seat);
    const name = 'line' in task ? `${task.step} ${task.line}` : `${task.step} ${steps.length}`;
    const action = legal.find((each) => sameJson(each, changes[name])) ?? adviser.choose(state, seat, legal, chance);
    const step = { name, position: positionOf(state), seat, task, legal, action };
    steps.push(step);
    if (action.type === 'decline') legs.push(declined(step, state));
    rules.apply(state, seat, action, chance, (event) => note(event, step));
  }
  return { steps, legs, startsBetting: state.phase === 'bet' };
}

function declined(step: Step, { spaces }: Open): Leg {
  const { task, legal } = step;
  const [car] = 'car' in task ? [task.car] : legal.flatMap((action) => ('car' in action ? action.car : []));
  const power = task.step === 'bonus' ? task.power : task.step === 'follow' ? 'experienced' : null;
  return { car, line: null, power, route: [spaces[car]], lost: 0, finishes: false, step };
}
