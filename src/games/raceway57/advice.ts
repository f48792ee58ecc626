import { type Advice, type Adviser, sentences } from '../../engine/advice.ts';
import { NO_CHANCE, seededChance } from '../../engine/chance.ts';
import type { Rules, Seat } from '../../engine/game.ts';
import { best, sum, upTo } from '../../engine/lists.ts';
import { counted, listed } from '../../engine/words.ts';
import { crossesLine } from '../../track/track.ts';
import { pro } from './bots/pro.ts';
import { solvedTracks } from './bots/solved-track.ts';
import { CHALLENGER_LOSES, DEFENDER_LOSES } from './challenge.ts';
import { cardName, carName, laneName } from './commentary.ts';
import { legalMoves, routeOf } from './destinations.ts';
import { HIGHEST_ROLL, moveBy } from './phases.ts';
import { cardsDrawnInExchange, isInOwnStall } from './pit-stop.ts';
import { bandOf, HIGHEST_CARD, hasFinished } from './position.ts';
import { raceOf } from './race.ts';
import { stepsFromRoll } from './red-line.ts';
import { costOfMove, costOfSteps, GAUGE_NAMES, GAUGES, isLimping, RESOURCES } from './resources.ts';
import type { Action, Car, Card, Gauges, MoveAction, MovePhase, Race, Raceway57, State } from './types.ts';

const FACES = upTo(HIGHEST_ROLL).map((face) => face + 1);

export function raceway57Adviser(rules: Rules<Raceway57>): Adviser<Raceway57> {
  const race = raceOf(rules.options);
  const policy = pro(rules);

  /** A card or a limp is explained by the move that would follow it. */
  function opening(state: State, seat: Seat, action: Action, names: readonly string[]): Omit<Advice, 'label'> {
    const next = rules.clone(state);
    rules.apply(next, seat, action, NO_CHANCE);
    const move = policy.choose(next, seat, rules.legal(next, seat), seededChance(0));
    if (move.type !== 'move' || next.phase.step !== 'move') return { reason: 'The car has nowhere to go.' };
    const { reason, routes } = moveAdvice(race, next, next.phase, move, names);
    return {
      reason: `Then go ${counted(move.steps, 'space')}${move.wild ? ' and pay with a Wild' : ''}. ${reason}`,
      routes,
    };
  }

  return (state, seat, action, names) => {
    const { phase } = state;
    const car = state.cars[phase.step === 'damage' ? phase.car : state.mover];
    const points = phase.step === 'damage' ? phase.points : 0;
    switch (action.type) {
      case 'roll':
        return { label: 'Roll the die', reason: rollReason(race, state, seat) };
      case 'card':
        return { ...opening(state, seat, action, names), label: `Play ${cardName(action.card)}`, cards: [action.card] };
      case 'swap': {
        const { reason, routes } = opening(state, seat, action, names);
        const isLocked = action.card !== 'wild' && action.card > HIGHEST_CARD[bandOf(race, state.cars, car)];
        const trade = isLocked ? 'Trades a card that your place does not let you play.' : 'Trades it for a new card.';
        return { label: `Swap ${cardName(action.card)}`, reason: `${trade} ${reason}`, routes, cards: [action.card] };
      }
      case 'limp':
        return { ...opening(state, seat, action, names), label: 'Limp on' };
      case 'move':
        return moveAdvice(race, state, phase as MovePhase, action, names);
      case 'pass':
        return { label: 'Stay put', reason: sentences('The car does not move this turn.', outlook(race, car)) };
      case 'service':
        return serviceAdvice(race, car, action.repairs);
      case 'wild': {
        const saved = car.chassis <= points ? 'saves the car from a wreck' : `keeps Chassis at ${car.chassis}`;
        return { label: 'Play a Wild', reason: `Cancels ${points} damage, which ${saved}.`, cards: ['wild'] };
      }
      case 'take-damage': {
        const left = car.chassis - points;
        const keeps = state.hands[seat].includes('wild') && 'You keep the Wild to pay for a move.';
        const reason = left > 0 ? sentences(`Chassis falls to ${left}.`, keeps) : 'The car is wrecked.';
        return { label: `Take ${points} damage`, reason };
      }
      case 'discard':
        return discardAdvice(race, state, seat, action.cards);
    }
  };
}

function rollReason(race: Race, state: State, seat: Seat): string {
  const car = state.cars[state.mover];
  const moves = legalMoves(race, state, moveBy('die', HIGHEST_ROLL));
  const stall = moves.find(({ to }) => isInOwnStall(race, { ...car, space: to }));
  const held = state.hands[seat];
  return sentences(
    held.length > 0 && `Keeps ${listed(held.map(cardName))} for later.`,
    stall && `A roll of ${stall.steps} or more reaches your pit.`,
    car.hasRedLine && 'A high roll could open your Red Line.',
    outlook(race, car, true),
  );
}

function moveAdvice(race: Race, state: State, phase: MovePhase, move: MoveAction, names: readonly string[]): Advice {
  const { board, options } = race;
  const before = state.cars[state.mover];
  const car = { ...before, space: move.to, lap: before.lap + Number(crossesLine(board.track, before.space, move.to)) };
  const resource = board.resource[move.to];
  const gauge = GAUGE_NAMES[resource];
  const cost = costOfMove(phase, move.steps);
  const routes = [[before.space, ...routeOf(race, state, phase, move).path]];
  const rival = move.challenge === undefined ? undefined : carName(options, move.challenge, names);
  const lane = laneName(board, move.to);
  const where = isInOwnStall(race, car) ? 'Pit' : move.steps === 0 ? 'Stop here' : `Go ${move.steps} to ${lane}`;

  if (move.redLine) {
    const lower = FACES.filter((die) => stepsFromRoll(phase.allowance, die) > 0).length;
    const reason = sentences(
      `A roll below ${phase.allowance} carries you further: ${lower} in ${HIGHEST_ROLL}.`,
      before.hasRedLine && 'It uses your one Red Line of the race.',
      rival && `It lines up a challenge on ${rival}.`,
      !hasFinished(race, car) &&
        `If it fails you pay ${cost} of your ${before[resource]} ${gauge}, with ${counted(spacesToFlag(race, car), 'space')} to go.`,
    );
    return { label: `${where}, then Red Line`, reason, routes };
  }

  if (!move.wild) car[resource] -= cost;
  const payment = move.wild
    ? `The Wild saves ${cost} ${gauge}.`
    : cost > 0 && `Costs ${cost} ${gauge}, leaving ${car[resource]}.`;
  const skipsPit = legalMoves(race, state, phase).some(({ to }) => isInOwnStall(race, { ...car, space: to }));
  const label = [where, move.wild && 'with a Wild', rival && `and challenge ${rival}`].filter(Boolean).join(' ');
  const reason = hasFinished(race, car)
    ? `Takes the flag, ${counted(board.pastLine[move.to], 'space')} past the line.`
    : isInOwnStall(race, car)
      ? sentences(pitReason(race, car), outlook(race, car))
      : sentences(
          payment,
          move.challenge !== undefined && challengeOdds(car, state.cars[move.challenge]),
          isLimping(car) &&
            spacesToPit(race, car) < spacesToFlag(race, car) &&
            `The car then limps to its pit, about ${counted(spacesToPit(race, car), 'space')} on.`,
          skipsPit && `Stays out with ${range(race, car)}.`,
          outlook(race, car),
        );
  return { label, reason, routes, cards: move.wild && ['wild'] };
}

function challengeOdds(car: Car, rival: Car): string {
  const fate = ({ chassis }: Car, loss: number): string =>
    chassis <= loss ? 'is wrecked' : `drops to ${chassis - loss}`;
  return `Even odds: their Chassis ${fate(rival, DEFENDER_LOSES)}, or yours ${fate(car, CHALLENGER_LOSES)}.`;
}

function lapOf({ board: { track, grid } }: Race): number {
  return track.stepsToLine[track.ahead[track.stepsToLine.indexOf(1)][0] ?? grid[0]] + 1;
}

function spacesToFlag(race: Race, car: Car): number {
  return race.board.track.stepsToLine[car.space] + (race.options.laps - car.lap) * lapOf(race);
}

function spacesToPit(race: Race, car: Car): number {
  const { track, pit } = race.board;
  const gap = track.stepsToLine[car.space] - track.stepsToLine[pit.indexOf(car.pit)];
  return gap > 0 ? gap : gap + lapOf(race);
}

/** How far the gauges go at the best rate that a roll can give, keeping a point in each so as not to limp. */
function range(race: Race, car: Car): string {
  const spare = sum(RESOURCES.map((resource) => Math.max(0, car[resource] - 1)));
  const spaces = (spare * HIGHEST_ROLL) / costOfSteps(HIGHEST_ROLL);
  const left = spacesToFlag(race, car);
  return `gauges good for ${spaces < left ? `about ${spaces} of` : 'all'} the ${left} spaces left`;
}

function pitReason(race: Race, car: Car): string {
  const lowest = best(RESOURCES, (resource) => -car[resource]);
  return `You arrive with ${GAUGE_NAMES[lowest]} at ${car[lowest]}, and ${range(race, car)}.`;
}

/**
 * From the solved track, which counts pit stops and limping but no cards or traffic. This turn is always left out, so
 * that a roll can be compared with a card.
 */
function outlook(race: Race, car: Car, isYetToMove = false): string {
  const turns = solvedTracks(race)(car.pit).turnsLeft(race.options.laps + 1 - car.lap, car.space, car);
  return `About ${(Math.max(1, turns) - Number(isYetToMove)).toFixed(1)} more turns to the flag on the die alone.`;
}

function serviceAdvice(race: Race, before: Car, repairs: Gauges): Advice {
  const car = { ...before };
  const mended = GAUGES.filter((gauge) => repairs[gauge] > 0);
  for (const gauge of mended) car[gauge] += repairs[gauge];
  const levels = listed(GAUGES.map((gauge) => `${GAUGE_NAMES[gauge]} ${car[gauge]}`));
  return {
    label: mended.map((gauge) => `+${repairs[gauge]} ${GAUGE_NAMES[gauge]}`).join(', ') || 'Repair nothing',
    reason: `Spends the turn in the pit, for ${levels}: ${range(race, car)}.`,
  };
}

function discardAdvice(race: Race, state: State, seat: Seat, cards: readonly Card[]): Advice {
  const highest = HIGHEST_CARD[bandOf(race, state.cars, state.cars[state.mover])];
  const kept = [...state.hands[seat]];
  for (const card of cards) kept.splice(kept.indexOf(card), 1);
  const drawn = state.phase.step === 'exchange' ? cardsDrawnInExchange(state, seat, cards.length) : 0;
  return {
    label: cards.length > 0 ? `Discard ${listed(cards.map(cardName))}` : 'Keep your cards',
    reason: sentences(
      `${kept.length > 0 ? `Keeps ${listed(kept.map(cardName))}` : 'Keeps nothing'}, and draws ${counted(drawn, 'card')}.`,
      [...cards, ...kept].some((card) => card !== 'wild' && card > highest) &&
        `In your place, nothing above ${highest} can be played.`,
    ),
    cards,
  };
}
