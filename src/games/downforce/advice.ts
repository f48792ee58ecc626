import { type Advice, type Adviser, sentences } from '../../engine/advice.ts';
import { seededChance } from '../../engine/chance.ts';
import type { Rules, Seat } from '../../engine/game.ts';
import { sum } from '../../engine/lists.ts';
import { capitalised, counted, listed, ordinal } from '../../engine/words.ts';
import { bidValue, lotOnOffer } from './auction.ts';
import { pro } from './bots/pro.ts';
import { pointsFor } from './cards.ts';
import { cardName, carName, money } from './commentary.ts';
import { betPayout, prizeFor } from './money.ts';
import { describeMove } from './move-words.ts';
import { raceOf } from './options.ts';
import { carsOf, isHome, runningOrder, stepsLeft } from './position.ts';
import { powerText } from './power-text.ts';
import { answersTo, nextTask } from './resolve.ts';
import { type Action, type Car, CARS, type Downforce, type Event, type Race, type State } from './types.ts';

export function downforceAdviser(rules: Rules<Downforce>): Adviser<Downforce> {
  const race = raceOf(rules.options);
  const policy = pro(rules);

  /** Plays the action, and the rest of its card as a pro would, and says what that does. */
  function playOut(before: State, seat: Seat, action: Action): Omit<Advice, 'label'> {
    const chance = seededChance(1);
    const state = rules.clone(before);
    const events: Event[] = [];
    const note = (event: Event): number => events.push(event);
    rules.apply(state, seat, action, chance, note);
    while (state.phase === 'resolve') {
      const [next] = rules.waitingOn(state);
      rules.apply(state, next, policy.choose(state, next, rules.legal(state, next), chance), chance, note);
    }
    const routes = events.flatMap((event) => (event.type === 'move' ? [[event.from, ...event.path]] : []));
    return {
      reason: consequences(race, before, state, seat, events),
      routes: action.type === 'move' ? routes.slice(0, 1) : routes,
    };
  }

  return (state, seat, action) => {
    switch (action.type) {
      case 'bid':
      case 'pass':
        return bidAdvice(race, state, seat, action);
      case 'keep':
        return {
          label: `Keep ${capitalised(action.power)}`,
          reason: powerText(race.options, action.power),
          cards: [action.power],
        };
      case 'bet':
        return betAdvice(race, state, seat, action.car);
      default: {
        const cards = action.type === 'play' ? [action.card] : undefined;
        return { ...playOut(state, seat, action), label: labelOf(race, state, action), cards };
      }
    }
  };
}

function labelOf(race: Race, state: State, action: Action): string {
  if (action.type === 'play') {
    const { card, skip, reversed } = action;
    const skipping = skip === undefined ? '' : `, skipping ${carName(race.lines[card][skip].car)}`;
    return `Play ${cardName(race, card)}${skipping}${reversed ? ', bottom up' : ''}`;
  }
  if (action.type === 'wild') return `Give the wild to ${carName(action.car)}`;
  if (action.type === 'follow') return `Follow with ${carName(action.car)}`;
  const task = nextTask(state);
  if (action.type !== 'move' || !('car' in task)) return 'Stay put';
  return `${carName(task.car)}: ${describeMove(race, answersTo(race, state, task), action)}`;
}

/** A car as the seat thinks of it. */
function stakeIn(state: State, seat: Seat, car: Car): string {
  if (state.owners[car] === seat) return `your ${carName(car)}`;
  return state.bets.some(({ picks }) => picks[seat] === car) ? `${carName(car)} (your bet)` : carName(car);
}

function consequences(race: Race, before: State, after: State, seat: Seat, events: readonly Event[]): string {
  const order = runningOrder(race.board, after);
  const name = (car: Car): string => stakeIn(before, seat, car);
  const driven = CARS.map((car) =>
    sum(events.map((event) => (event.type === 'move' && event.car === car ? event.path.length : 0))),
  );
  const matters = (car: Car): boolean => name(car) !== carName(car);
  const gains = order
    .filter((car) => matters(car) && driven[car] > 0)
    .map((car) => {
      const place = ordinal(order.indexOf(car) + 1);
      return isHome(after, car)
        ? `${name(car)} finishes ${place}`
        : `${name(car)} goes ${driven[car]} and runs ${place}`;
    });
  const losses = events.flatMap((event) =>
    event.type === 'blocked' && event.lost > 0 ? `${name(event.car)} loses ${counted(event.lost, 'space')}` : [],
  );
  const others = order.filter((car) => !matters(car) && driven[car] > 0);
  return sentences(
    gains.length > 0 ? `${capitalised(listed(gains))}.` : 'No car that you own or have backed moves.',
    losses.length > 0 && `In the traffic ${listed(losses)}.`,
    others.length > 0 &&
      `It gives ${listed(others.map((car) => `${carName(car)} ${isHome(after, car) ? 'the flag' : driven[car]}`))}.`,
    after.phase === 'bet' && `A bet follows, with ${carName(order[0])} in front.`,
  );
}

function bidAdvice(race: Race, state: State, seat: Seat, action: Action): Advice {
  const { car } = lotOnOffer(state);
  const held = (each: Car): number => pointsFor(race, state.hands[seat], each);
  const rank = CARS.filter((other) => held(other) > held(car)).length + 1;
  const holding = `Your hand holds ${counted(held(car), 'space')} for ${carName(car)}, its ${rank > 1 ? `${ordinal(rank)} ` : ''}best colour.`;
  if (action.type !== 'bid') {
    const owned = carsOf(state, seat).map(carName);
    const toCome = counted(CARS.length - state.sales.length - 1, 'lot');
    const stock = `You own ${listed(owned) || 'no car yet'}, with ${toCome} to come.`;
    return { label: 'Pass', reason: sentences(holding, stock) };
  }
  const price = bidValue(race, action.card, car);
  const repaid = CARS.filter((place) => prizeFor(race.options, place) > price).length;
  return {
    label: `Bid ${money(price)}${action.card === null ? '' : ` with ${cardName(race, action.card)}`}`,
    reason: sentences(
      holding,
      `It starts ${ordinal(state.grid.indexOf(car) + 1)},`,
      repaid > 0 ? `and turns a profit by finishing ${ordinal(repaid)} or better.` : 'and no prize beats the price.',
    ),
    cards: action.card === null ? [] : [action.card],
  };
}

function betAdvice(race: Race, state: State, seat: Seat, car: Car): Advice {
  const order = runningOrder(race.board, state);
  const name = capitalised(stakeIn(state, seat, car));
  const place = ordinal(order.indexOf(car) + 1);
  const pays = (finish: number): string => money(betPayout(race.options, state.bets.length, order, car, finish));
  const label = `Bet on ${carName(car)}`;
  if (isHome(state, car))
    return { label, reason: `${name} has finished ${place}, which pays ${pays(order.indexOf(car))}.` };
  const toGo = counted(stepsLeft(race.board, state, car), 'space');
  return {
    label,
    reason: `${name} runs ${place} with ${toGo} to go, and your hand holds ${pointsFor(race, state.hands[seat], car)} for it. It pays ${pays(0)} for a win and ${pays(1)} for 2nd.`,
    routes: [[state.spaces[car]]],
  };
}
