import type { JSX } from 'preact';
import { upTo } from '../../../engine/lists.ts';
import { counted } from '../../../engine/words.ts';
import { CHALLENGER_LOSES, DEFENDER_LOSES } from '../../../games/raceway57/challenge.ts';
import { carName, laneName } from '../../../games/raceway57/commentary.ts';
import { HIGHEST_ROLL } from '../../../games/raceway57/phases.ts';
import { stepsFromRoll } from '../../../games/raceway57/red-line.ts';
import { costOfMove, GAUGE_NAMES } from '../../../games/raceway57/resources.ts';
import type { MoveAction, Race, View } from '../../../games/raceway57/types.ts';
import { Lettering } from '../../board/lettering.tsx';
import type { Target } from '../../board/targets.tsx';
import { ActionButton } from '../../race/layout.tsx';
import { GAUGE_GLYPHS } from './looks.ts';
import type { Destination, MovePlan } from './move-plan.ts';

function priceOf(plan: MovePlan, { resource }: Destination, move: MoveAction): string {
  const cost = costOfMove(plan.phase, move.steps);
  if (cost === 0) return 'free';
  return move.wild ? `Wild saves ${cost} ${GAUGE_NAMES[resource]}` : `−${cost} ${GAUGE_NAMES[resource]}`;
}

/** What is special about stopping somewhere, most pressing first. */
export function consequenceOf(
  { board }: Race,
  { space, cost, left, resource, moves }: Destination,
  usesWild: boolean,
): string | undefined {
  if (left < 0) return `Not enough ${GAUGE_NAMES[resource]}: this takes your Wild.`;
  if (board.pit[space]) return 'Your pit: service starts next turn.';
  if (cost > 0 && left === 0 && !usesWild) return `This empties your ${GAUGE_NAMES[resource]}: you limp until you pit.`;
  if (moves.some(({ challenge, redLine }) => challenge !== undefined && !redLine))
    return 'You may challenge from here.';
  return undefined;
}

/** "3 spaces to lane 2, 14 from the line, −1 Fuel." */
export function describeStop({ board }: Race, plan: MovePlan, destination: Destination, move: MoveAction): string {
  const { space } = destination;
  const where = board.pit[space]
    ? 'your pit'
    : `${laneName(board, space)}, ${board.track.stepsToLine[space]} from the line`;
  return `${counted(move.steps, 'space')} to ${where}, ${priceOf(plan, destination, move)}.`;
}

export function targetsOf(race: Race, plan: MovePlan): Target[] {
  return plan.destinations.map((destination) => {
    const { space, plain, resource, cost, left, moves } = destination;
    const needsWild = left < 0;
    const empties = cost > 0 && left === 0;
    const ink = empties ? '#11141a' : '#fff';
    return {
      space,
      tone: needsWild ? 'special' : empties ? 'warning' : undefined,
      description: `${describeStop(race, plan, destination, plain)} ${consequenceOf(race, destination, false) ?? ''}`,
      badge: (
        <>
          <rect
            x="-0.47"
            y="-0.26"
            width="0.94"
            height="0.52"
            rx="0.26"
            fill={needsWild ? '#6d2fc0' : empties ? '#ffab3d' : '#11141a'}
          />
          {cost > 0 && (
            <path
              d={GAUGE_GLYPHS[resource]}
              transform="translate(-.38 -.16) scale(.0135)"
              fill="none"
              stroke={ink}
              stroke-width="3"
              stroke-linejoin="round"
            />
          )}
          <Lettering x={cost > 0 ? 0.16 : 0} size={cost > 0 ? 0.46 : 0.36} fill={ink}>
            {cost === 0 ? 'FREE' : needsWild ? 'W' : `${cost}${empties ? '!' : ''}`}
          </Lettering>
          {moves.some(({ challenge }) => challenge !== undefined) && (
            <path
              d="M0-.21L.06-.09L.19-.12L.13 0L.21.11L.07.11L.02.23L-.06.11L-.19.14L-.13.01L-.21-.1L-.07-.09Z"
              transform="translate(.5 -.26)"
              fill="#ff4d55"
              stroke="#fff"
              stroke-width="0.03"
            />
          )}
        </>
      ),
    };
  });
}

interface Props {
  race: Race;
  view: View;
  names: readonly string[];
  plan: MovePlan;
}

/** One button for each way of ending the move on the selected space. */
export function MoveButtons({ race, view, names, plan }: Props): JSX.Element {
  const { selected, move, phase } = plan;
  const redLines = selected.moves.filter(({ redLine }) => redLine);
  const challenges = selected.moves.filter(({ challenge, redLine }) => challenge !== undefined && !redLine);
  const lower = upTo(HIGHEST_ROLL).filter((face) => stepsFromRoll(phase.allowance, face + 1) > 0).length;
  const isLastChassis = view.cars[view.mover].chassis <= CHALLENGER_LOSES;
  return (
    <>
      {redLines.map((leg) => (
        <ActionButton
          key={`red line ${leg.challenge}`}
          label={
            leg.challenge !== undefined
              ? `Cut off car ${leg.challenge + 1}, roll on`
              : phase.rolls.length > 1
                ? 'Roll again'
                : 'Red Line'
          }
          detail={`${lower} in ${HIGHEST_ROLL} to go on`}
          onClick={() => plan.confirm(leg)}
        />
      ))}
      {[...new Set(challenges.map(({ challenge }) => challenge ?? 0))].map((target) => {
        const ways = challenges.filter(({ challenge }) => challenge === target);
        const way = ways.find(({ wild }) => (wild === true) === plan.usesWild) ?? ways[0];
        const isDearer = priceOf(plan, selected, way) !== priceOf(plan, selected, move);
        const stakes = isLastChassis
          ? 'Lose and you are wrecked'
          : `Evens: them −${DEFENDER_LOSES} or you −${CHALLENGER_LOSES}`;
        return (
          <ActionButton
            key={`challenge ${target}`}
            tone="danger"
            label={`Challenge ${carName(race.options, target, names)}`}
            detail={isDearer ? `${priceOf(plan, selected, way)} · ${stakes}` : stakes}
            onClick={() => plan.confirm(way)}
          />
        );
      })}
      <ActionButton
        key="drive"
        tone="primary"
        label={move.steps === 0 ? 'Stop here' : `Drive ${move.steps}`}
        detail={priceOf(plan, selected, move)}
        onClick={() => plan.confirm(move)}
      />
    </>
  );
}
