import type { Seat } from '../../engine/game.ts';
import { crossesLine } from '../../track/track.ts';
import { valueFor, withCard, withoutCard } from './cards.ts';
import { cardInPlay, driveFor, makeMove, movesOf, placeCar } from './movement.ts';
import { isHome } from './position.ts';
import { addOtherWaysToPlay, carsForWild, defenders, followersInto, isCompulsory, whoSteers } from './powers.ts';
import { type Action, HOME, type Open, type Play, type Race, type State, type Task, type Tell } from './types.ts';

// One card, from the hand to its last bonus. The agenda holds what is left of it.

const DECLINE: Action = { type: 'decline' };
const NONE: readonly Action[] = [];

export function playsOf(race: Race, state: State, seat: Seat): Play[] {
  const plays: Play[] = [];
  const hand = state.hands[seat];
  for (let at = 0; at < hand.length; at++) {
    const card = hand[at];
    if (at > 0 && card === hand[at - 1]) continue;
    plays.push({ type: 'play', card });
    addOtherWaysToPlay(race, state.powers[seat], card, plays);
  }
  return plays;
}

export function playCard(race: Race, state: State, { card, skip, reversed }: Play, tell: Tell): void {
  const seat = state.active;
  const lines = race.lines[card];
  state.hands[seat] = withoutCard(state.hands[seat], card);
  state.shown[seat] = withoutCard(state.shown[seat], card);
  state.discards = withCard(state.discards, card);
  state.card = card;
  state.phase = 'resolve';
  tell?.({ type: 'card', seat, card, reveals: [seat] });
  if (skip !== undefined) tell?.({ type: 'power', seat, power: 'strategic', car: lines[skip].car });
  if (reversed) tell?.({ type: 'power', seat, power: 'tricky', car: null });
  if (state.powers[seat] === 'defensive') state.agenda.push({ step: 'defend' });
  for (let fromLast = 0; fromLast < lines.length; fromLast++) {
    const line = reversed ? fromLast : lines.length - 1 - fromLast;
    const { car } = lines[line];
    if (line !== skip) state.agenda.push(car === null ? { step: 'wild', line } : { step: 'line', line, car });
  }
}

export function nextTask({ agenda }: Open): Task {
  return agenda[agenda.length - 1];
}

/** Owners steer their own bonus moves. */
export function whoAnswers(open: Open, task: Task): Seat {
  if (task.step === 'line') return whoSteers(open, task.car);
  if (task.step === 'bonus') return open.owners[task.car] ?? open.active;
  return task.step === 'follow' ? open.powers.indexOf('experienced') : open.active;
}

export function answersTo(race: Race, open: Open, task: Task): readonly Action[] {
  switch (task.step) {
    case 'line': {
      const moves = movesOf(race, open, task);
      // Aggressive and Bold are never compulsory, even when the car cannot move at all without them.
      const needsPower = moves.length > 0 && moves[0].steps > race.lines[cardInPlay(open)][task.line].value;
      return needsPower ? [...moves, DECLINE] : moves;
    }
    case 'wild':
      return carsForWild(race, open, cardInPlay(open)).map((car) => ({ type: 'wild', car }));
    case 'bonus': {
      const moves = movesOf(race, open, task);
      return moves.length === 0 || isCompulsory(race, open, task) ? moves : [...moves, DECLINE];
    }
    case 'follow': {
      const cars = followersInto(race, open, task.into);
      return cars.length === 0 ? NONE : [...cars.map((car): Action => ({ type: 'follow', car })), DECLINE];
    }
    case 'defend':
      return NONE;
  }
}

export function answer(race: Race, state: State, action: Action, tell: Tell): void {
  const task = state.agenda.pop();
  if (action.type === 'move' && (task?.step === 'line' || task?.step === 'bonus')) {
    makeMove(race, state, task, action, tell);
  } else if (action.type === 'wild' && task?.step === 'wild') {
    const { car } = action;
    state.wilds = [...state.wilds, car];
    state.agenda.push({ step: 'line', line: task.line, car });
    tell?.({ type: 'wild', seat: state.active, car, line: task.line });
    if (tell && valueFor(race, cardInPlay(state), car) > 0) {
      tell({ type: 'power', seat: state.active, power: 'unpredictable', car });
    }
  } else if (action.type === 'follow' && task?.step === 'follow') {
    const { car } = action;
    tell?.({ type: 'move', car, from: state.spaces[car], path: [task.into], line: null, power: 'experienced' });
    const finishes = state.started[car] && crossesLine(race.board.track, state.spaces[car], task.into);
    placeCar(race, state, car, finishes ? HOME : task.into, tell);
  }
}

/** Works down the agenda to the next task that somebody can answer. False when the card is done. */
export function findQuestion(race: Race, state: State, tell: Tell): boolean {
  while (state.agenda.length > 0) {
    const task = nextTask(state);
    state.choices = answersTo(race, state, task);
    if (state.choices.length > 0) return true;
    state.agenda.pop();
    if (task.step === 'defend') {
      for (const car of defenders(race, state, cardInPlay(state)).reverse()) {
        state.agenda.push({ step: 'bonus', car, power: 'defensive', spaces: race.options.amounts.defensive });
      }
    } else if (tell && task.step === 'line' && !isHome(state, task.car)) {
      const { car, from, spaces } = driveFor(race, state, task);
      tell({ type: 'blocked', car, space: from, line: task.line, moved: 0, lost: spaces });
    }
  }
  state.choices = null;
  return false;
}
