import { type Advice, type Adviser, sentences } from '../../engine/advice.ts';
import type { Rules, Seat } from '../../engine/game.ts';
import { sameJson } from '../../engine/json.ts';
import { capitalised, counted, listed } from '../../engine/words.ts';
import type { Space } from '../../track/track.ts';
import { carToAct } from './actions.ts';
import { STEP } from './charts.ts';
import { oddsOf } from './dice.ts';
import { BUILD_POINTS, carToBuild, ratingsOf } from './garage.ts';
import { gridGroupFor, PROMOTION_WEAR } from './grid.ts';
import { raceOf } from './options.ts';
import { passEdge } from './pass-through.ts';
import { tableFor } from './payments.ts';
import { presetsFor } from './presets.ts';
import {
  cheapestDrive,
  type DrivePreview,
  type PlotPreview,
  type Preview,
  previewDrives,
  previewPlot,
} from './previews.ts';
import { carsDirectlyAhead } from './slipstream.ts';
import type { Action, Build, Car, CarIndex, Move, Payment, Race, SpeedCircuit, State } from './types.ts';
import {
  aheadInWords,
  billName,
  gridPlaces,
  laneName,
  oddsInWords,
  passPaymentName,
  paymentName,
  percent,
  tollInWords,
} from './wording.ts';

export function speedCircuitAdviser(rules: Rules<SpeedCircuit>): Adviser<SpeedCircuit> {
  const race = raceOf(rules.options);
  return (state, seat, action) => {
    if (action.type === 'enter') {
      const points = listed(BUILD_POINTS.slice(0, action.cars).map(String));
      const scoring =
        action.cars > 1 ? 'Both can score, but they share the skill points.' : 'It has all the skill points.';
      return { label: `Enter ${counted(action.cars, 'car')}`, reason: `${points} build points. ${scoring}` };
    }
    if (action.type === 'build') return buildAdvice(race, state, seat, action.build);
    const car = action.type === 'plot' ? action.car : carToAct(state);
    const advice =
      action.type === 'plot'
        ? plotAdvice(race, state, car, action.speed)
        : state.move
          ? moveAdvice(race, state, state.move, action)
          : gridAdvice(state, action);
    // A review lists a team's decisions together, with no cockpit to say whose each was.
    const hasTeamMate = state.cars.some((other, index) => index !== car && other.seat === seat);
    return hasTeamMate ? { ...advice, label: `Car ${car + 1}: ${advice.label}` } : advice;
  };
}

function buildAdvice(race: Race, state: State, seat: Seat, build: Build): Advice {
  const { startSpeed, acceleration, deceleration, topSpeed, wear } = ratingsOf(race, build);
  const presets = presetsFor(race, carToBuild(state, seat)?.buildPoints ?? BUILD_POINTS[0]);
  const preset = presets.find((each) => sameJson(each.build, build));
  const limits = race.board.limit.filter((limit) => limit > 0);
  const wings = race.options.wingedCars ? `, ${capitalised(build.downforce)} downforce` : '';
  const figures = `Start ${startSpeed}, +${acceleration}/−${deceleration}, top ${topSpeed}, ${wear} wear${wings}`;
  const slowest = Math.min(topSpeed, ...limits);
  const turns = (rate: number): string => counted(Math.ceil((topSpeed - slowest) / rate), 'turn');
  return {
    label: preset ? `${preset.name}: ${figures}` : figures,
    reason: `Starts in grid group ${gridGroupFor(startSpeed)}. From top speed it needs ${turns(deceleration)} to slow for this track's ${slowest} corner, and ${turns(acceleration)} to get back.`,
  };
}

/** What a line costs now, and what it leaves for the next corner. */
function costs(race: Race, car: Car, { line, now, ahead }: Preview, tolls: PlotPreview['tolls']): string {
  const finishes = line.crossesLine && car.lap === race.options.laps;
  return sentences(
    tolls.map((toll) => tollInWords(race, car, toll)).join(' ') || 'It costs nothing now.',
    finishes ? 'This takes the flag.' : aheadInWords(now, ahead),
    now.wear + ahead.wear > 0 && stock(race, car),
  );
}

function stock({ options }: Race, { wear, lap }: Car): string {
  const toCome = options.laps - Math.max(1, lap);
  return `You have ${wear} wear for this lap${toCome > 0 ? ` and ${toCome} more` : ', the last'}.`;
}

function plotAdvice(race: Race, state: State, index: CarIndex, speed: number): Advice {
  const car = state.cars[index];
  const preview = previewPlot(race, car, speed);
  const [leader] = carsDirectlyAhead(race, state, car);
  const mayTow = leader !== undefined && speed >= race.charts.slipstream.one;
  return {
    label: `Plot ${speed}`,
    reason: sentences(
      `${counted(speed / STEP, 'space')}.`,
      costs(race, car, preview, preview.tolls),
      mayTow && `Car ${leader + 1} may give you a slipstream.`,
    ),
    routes: [[car.space, ...preview.line.path]],
  };
}

function gridAdvice(state: State, action: Action): Advice {
  const index = carToAct(state);
  const car = state.cars[index];
  if (action.type === 'pay') {
    const { skill } = state.teams[car.seat];
    const dice =
      action.roll === 'skill'
        ? `The best two of three dice, leaving ${skill - 1} skill`
        : `Two dice, keeping ${skill} skill`;
    return {
      label: paymentName(action),
      reason: `${dice}, for ${gridPlaces(state.cars, index, car.gridGroup)} on the grid.`,
    };
  }
  const movesUp = action.type === 'promote';
  const group = car.gridGroup - Number(movesUp);
  return {
    label: movesUp ? `Move up to group ${group}` : `Stay in group ${group}`,
    reason: `As things stand that means ${gridPlaces(state.cars, index, group)} on the grid, with ${car.wear - (movesUp ? PROMOTION_WEAR : 0)} wear for the race.`,
  };
}

function moveAdvice(race: Race, state: State, move: Move, action: Action): Advice {
  const car = state.cars[carToAct(state)];
  const lane = (space: Space): string => laneName(race.board, space);
  const passOdds = (blocked: boolean): string =>
    oddsInWords(race, car, 'passThrough', undefined, passEdge(blocked, false));
  const driving = (label: string, preview: DrivePreview): Advice => ({
    label,
    reason: preview.drive.blocked
      ? sentences(
          ...preview.line.tolls.map((toll) => tollInWords(race, car, toll)),
          'It runs up behind a blockage, where you must brake or pass.',
        )
      : sentences(
          costs(race, car, preview, preview.line.tolls),
          `It ends ${counted(race.board.track.stepsToLine[preview.line.end.space], 'space')} from the line${preview.line.end.onArrow ? ', on the arrow' : ''}.`,
        ),
    routes: [[car.space, ...preview.drive.path]],
  });
  switch (action.type) {
    case 'drive': {
      const previews = previewDrives(race, state, move);
      const preview = previews.find(({ drive }) => sameJson(drive, action)) ?? previews[0];
      return driving(`Drive ${action.path.length} to ${lane(action.path.at(-1) ?? car.space)}`, preview);
    }
    case 'brake': {
      const previews = previewDrives(race, state, move, action.speed);
      const label = `Brake late to ${action.speed}`;
      if (previews.length > 0) return driving(label, cheapestDrive(race, state, previews));
      return { label, reason: sentences(`Sheds ${car.speed - action.speed} mph where it stands.`, stock(race, car)) };
    }
    case 'rejoin': {
      const limit = race.board.limit[action.space];
      const toGo = counted(race.board.track.stepsToLine[action.space], 'space');
      const reason = `${toGo} from the line, ${limit > 0 ? `under a limit of ${limit}` : 'with no limit'}.`;
      return { label: `Rejoin in ${lane(action.space)}`, reason, routes: [[action.space]] };
    }
    case 'pay':
      return paymentAdvice(race, state, move, action);
    case 'pass': {
      const rival = state.cars[action.car];
      const safe = (blocked: boolean): string =>
        `${percent(oddsOf(race.charts, 'passThrough', passEdge(blocked, false)).good)} safe`;
      const price = `${car.wear > 0 ? '1 wear, or ' : ''}a roll (${safe(false)})`;
      const answer =
        rival.seat === car.seat
          ? `A team-mate lets you by, for ${price}.`
          : `If they let you by, it takes ${price}. If they block, the roll is ${safe(true)}.`;
      return {
        label: `Pass car ${action.car + 1}`,
        reason: `Keeps your ${car.speed} mph. ${answer}`,
        routes: [[rival.space]],
      };
    }
    case 'allow':
      return {
        label: 'Let them by',
        reason: `Car ${state.queue[0] + 1} may get ahead, but you avoid a roll of ${passOdds(true)}.`,
      };
    case 'block':
      return {
        label: 'Block',
        reason: `Car ${state.queue[0] + 1} must back off, or you both roll: ${passOdds(true)}.`,
      };
    case 'withdraw':
      return { label: 'Call it off', reason: `Avoids a roll of ${passOdds(true)}, but you are still boxed in.` };
    default:
      return { label: 'Collide', reason: `You run into them: ${oddsInWords(race, car, 'chance', 'spin')}.` };
  }
}

function paymentAdvice(race: Race, state: State, move: Move, payment: Payment): Advice {
  const car = state.cars[carToAct(state)];
  const { wear, roll, mishap, lastResort } = payment;
  const bill = state.phase === 'pay' ? move.bills[0] : undefined;
  const skill = state.teams[car.seat].skill - Number(roll === 'skill');
  const risk = bill
    ? roll === 'dice' && oddsInWords(race, car, tableFor(bill.reason, lastResort), mishap)
    : roll && oddsInWords(race, car, 'passThrough', undefined, passEdge(move.blocked, roll === 'skill'));
  const toCome = race.options.laps - Math.max(1, car.lap);
  const distance =
    toCome > 0
      ? `this lap and ${toCome} more`
      : `the last ${counted(race.board.track.stepsToLine[car.space], 'space')}`;
  return {
    label: bill ? paymentName(payment) : passPaymentName(payment),
    reason: `${bill ? billName(bill) : 'The pass'}: ${risk || (mishap ? `a certain ${mishap}` : 'no risk')}. Leaves ${car.wear - wear} wear and ${skill} skill for ${distance}.`,
  };
}
