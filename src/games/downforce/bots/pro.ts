import type { Policy } from '../../../engine/bot.ts';
import type { Rules, Seat } from '../../../engine/game.ts';
import { best, sum } from '../../../engine/lists.ts';
import { crossesLine } from '../../../track/track.ts';
import { betPayout } from '../money.ts';
import { raceOf } from '../options.ts';
import { runningOrder } from '../position.ts';
import { answer, findQuestion, nextTask, playCard, whoAnswers } from '../resolve.ts';
import { type Action, type Car, type Downforce, HOME, type Race, type State } from '../types.ts';
import { clone } from '../view.ts';
import { chooseBid, choosePower } from './bidding.ts';
import { chokepoints, Outlook } from './outlook.ts';

/** Tries each choice through to the end of the card, and takes the one that leaves it best placed. */
export function pro(rules: Rules<Downforce>): Policy<Downforce> {
  const race = raceOf(rules.options);
  const chokes = chokepoints(race.board);
  return {
    choose(state, seat, legal) {
      if (legal.length === 1) return legal[0];
      if (state.phase === 'auction') return chooseBid(race, state, seat, legal);
      if (state.phase === 'keep') return choosePower(race, state, seat, legal);
      const outlook = new Outlook(race, chokes, state, seat);
      if (state.phase === 'bet') return chooseBet(race, state, outlook, legal);
      return best(legal, (action) => worthAfter(race, chokes, state, seat, outlook, action));
    },
  };
}

/** In millions, once the rest of the card has been played by rule of thumb. */
export function worthAfter(
  race: Race,
  chokes: Float64Array,
  state: State,
  seat: Seat,
  outlook: Outlook,
  action: Action,
): number {
  const after = clone(state);
  if (action.type === 'play') playCard(race, after, action, undefined);
  else answer(race, after, action, undefined);
  while (findQuestion(race, after, undefined)) {
    answer(race, after, quickAnswer(race, chokes, after, seat, outlook.stakes), undefined);
  }
  return outlook.worth(after);
}

function chooseBet(race: Race, state: State, outlook: Outlook, legal: readonly Action[]): Action {
  const chances = outlook.podiumChances(state);
  const order = runningOrder(race.board, state);
  const expected = (car: Car): number =>
    sum(chances[car].map((chance, place) => chance * betPayout(race.options, state.bets.length, order, car, place)));
  return best(legal, (action) => (action.type === 'bet' ? expected(action.car) : 0));
}

/** A rule of thumb for the rest of a card: cars that the chooser cares for go far and sit in chokepoints. */
export function quickAnswer(
  race: Race,
  chokes: Float64Array,
  state: State,
  seat: Seat,
  stakes: readonly number[],
): Action {
  const choices = state.choices ?? [];
  if (choices.length === 1) return choices[0];
  const { track, lap } = race.board;
  const task = nextTask(state);
  const car = task.step === 'line' || task.step === 'bonus' ? task.car : 0;
  const sign = whoAnswers(state, task) !== seat || stakes[car] >= 0 ? 1 : -1;
  return best(choices, (action) => {
    if (action.type === 'wild') return stakes[action.car];
    if (action.type !== 'move') return action.type === 'follow' ? 0 : -Infinity;
    if (action.to === HOME) return sign * lap;
    const onGrid = !state.started[car] && !crossesLine(track, state.spaces[car], action.to);
    return sign * ((action.bonus ? 2 : 0) + chokes[action.to] - track.stepsToLine[action.to] - (onGrid ? lap : 0));
  });
}
