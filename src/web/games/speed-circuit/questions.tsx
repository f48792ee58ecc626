import type { JSX } from 'preact';
import { capitalised, counted } from '../../../engine/words.ts';
import { carToAct } from '../../../games/speed-circuit/actions.ts';
import { edgeOn } from '../../../games/speed-circuit/dice.ts';
import { BUILD_POINTS, downforceOf } from '../../../games/speed-circuit/garage.ts';
import { defender, passEdge } from '../../../games/speed-circuit/pass-through.ts';
import { tableFor } from '../../../games/speed-circuit/payments.ts';
import type { Action, Move, Payment } from '../../../games/speed-circuit/types.ts';
import {
  billName,
  gridPlaces,
  oddsInWords,
  passPaymentName,
  paymentName,
} from '../../../games/speed-circuit/wording.ts';
import { ActionButton, Ask } from '../../race/layout.tsx';
import { Cockpit } from './cockpit.tsx';
import type { Asking, Decision } from './decision.ts';
import { driving, rejoining } from './driving.tsx';
import { plotting } from './plotting.tsx';

/** Every question but the garage's. */
export function decisionFor(asking: Asking): Decision {
  const { phase, move } = asking.view;
  const [first] = asking.legal;
  if (first.type === 'plot') return plotting(asking, first.car);
  if (phase === 'entry') return { controls: <Entry {...asking} /> };
  if (phase === 'rejoin') return rejoining(asking);
  if (phase === 'move' && move) return driving(asking, move);
  const { title, detail, label } = !move
    ? gridQuestion(asking)
    : phase === 'pay'
      ? bill(asking, move)
      : pass(asking, move);
  const { view, legal, play } = asking;
  const isCalledOff = legal.at(-1)?.type === 'withdraw';
  const safest = isCalledOff ? legal.at(-1) : phase === 'pay' ? safestPayment(legal) : first;
  return {
    route: move && phase === 'pay' ? [view.cars[view.queue[0]].space, ...move.path.slice(move.driven)] : undefined,
    controls: (
      <Cockpit scene={asking} car={carToAct(view)} title={title} detail={detail}>
        {legal.map((action, at) => {
          const [text, small] = label(action);
          const tone = action === safest ? 'primary' : undefined;
          return <ActionButton key={at} tone={tone} label={text} detail={small} onClick={() => play(action)} />;
        })}
      </Cockpit>
    ),
  };
}

function safestPayment(legal: readonly Action[]): Action {
  const by = (roll: Payment['roll']): Action | undefined =>
    legal.find((each) => each.type === 'pay' && each.roll === roll);
  return by(undefined) ?? by('skill') ?? legal[0];
}

interface Question {
  title: string;
  detail: string;
  label(action: Action): [label: string, detail?: string];
}

function Entry({ play }: Asking): JSX.Element {
  return (
    <div class="control-bar">
      <Ask title="Enter your team">Every car that finishes scores, and the team with the most points wins.</Ask>
      <div class="actions">
        <ActionButton
          label="One car"
          detail={`${BUILD_POINTS[0]} build points`}
          onClick={() => play({ type: 'enter', cars: 1 })}
        />
        <ActionButton
          tone="primary"
          label="Two cars"
          detail={`${BUILD_POINTS.join(' and ')} build points`}
          onClick={() => play({ type: 'enter', cars: 2 })}
        />
      </div>
    </div>
  );
}

function gridQuestion({ view }: Asking): Question {
  const { cars, phase, queue } = view;
  const { gridGroup, wear } = cars[queue[0]];
  const others = cars.filter((_, car) => car !== queue[0]);
  const placesIn = (group: number): string => capitalised(gridPlaces(cars, queue[0], group));
  if (phase === 'promote') {
    return {
      title: `Grid group ${gridGroup}`,
      detail: `Lower groups start ahead. You may spend 1 of this car's ${wear} wear to move up one group. Rivals may yet move up too.`,
      label: ({ type }) =>
        type === 'promote'
          ? ['Move up for 1 wear', placesIn(gridGroup - 1)]
          : [`Stay in group ${gridGroup}`, placesIn(gridGroup)],
    };
  }
  const rolls = others.filter((car) => car.gridGroup === gridGroup && car.gridRoll > 0).map((car) => car.gridRoll);
  return {
    title: 'Roll for the grid',
    detail: `${placesIn(gridGroup)} go to the highest rolls.${rolls.length > 0 ? ` Rolled so far: ${rolls.join(', ')}.` : ''}`,
    label: (action) =>
      action.type === 'pay' && action.roll === 'skill'
        ? ['Spend 1 skill', 'Best two of three dice']
        : ['Roll', 'Two dice'],
  };
}

function bill({ race, view, legal }: Asking, move: Move): Question {
  const car = view.cars[view.queue[0]];
  const [due] = move.bills;
  const isLastResort = legal.some((action) => action.type === 'pay' && action.lastResort);
  const table = tableFor(due.reason, isLastResort);
  const edge = edgeOn(table, downforceOf(car));
  const wings =
    edge === 'plain' ? '' : ` ${capitalised(downforceOf(car))} downforce rolls this with ${capitalised(edge)}.`;
  const stock = `You have ${car.wear} wear, and your team ${counted(view.teams[car.seat].skill, 'skill point')}.`;
  return {
    title: billName(due),
    detail: `${isLastResort ? 'You cannot afford the chart, so a spin is the best you can hope for.' : stock}${wings}`,
    label: (action) => {
      if (action.type !== 'pay') return [''];
      const certain = action.mishap ? `Certain ${action.mishap}` : 'Safe';
      return [paymentName(action), action.roll === 'dice' ? oddsInWords(race, car, table, action.mishap) : certain];
    },
  };
}

const BLOCKED_ROLL = 'you both roll with Disadvantage: the worst two of three dice';

function pass({ race, view, names }: Asking, move: Move): Question {
  const car = view.cars[carToAct(view)];
  const [passer, rival] = [view.queue[0], defender(move)];
  const odds = (blocked: boolean, skill: boolean): string =>
    oddsInWords(race, car, 'passThrough', undefined, passEdge(blocked, skill));
  const label = (action: Action): [string, string] => {
    if (action.type === 'allow') return ['Let them by', 'No risk to you'];
    if (action.type === 'block') return ['Block', `If they go on: ${odds(true, false)}`];
    if (action.type !== 'pay') return ['Call it off', 'Then brake, try another car or collide'];
    const name = passPaymentName(action);
    if (!action.roll) return [name, 'Safe'];
    return [view.phase === 'pass' ? `${name} to pass` : name, odds(move.blocked, action.roll === 'skill')];
  };
  const who = (index: number): string => `${names[view.cars[index].seat]} (car ${index + 1})`;
  if (view.phase === 'defend') {
    const detail = `${who(passer)} wants to pass through you. If you block, they call it off or ${BLOCKED_ROLL}.`;
    return { title: 'Allow or block?', detail, label };
  }
  if (view.phase === 'resist') {
    return {
      title: 'Roll for your block',
      detail: `${who(passer)} is coming through, so ${BLOCKED_ROLL}. A skill point makes yours a plain roll.`,
      label,
    };
  }
  return move.blocked
    ? { title: 'Blocked', detail: `${who(rival)} blocked you. If you go on, ${BLOCKED_ROLL}.`, label }
    : { title: 'Pass through', detail: `${who(rival)} let you by. Squeezing past still costs wear or a roll.`, label };
}
