import { counted } from '../../../engine/words.ts';
import { oddsOf } from '../../../games/speed-circuit/dice.ts';
import { together } from '../../../games/speed-circuit/forecast.ts';
import { goingOf } from '../../../games/speed-circuit/move.ts';
import { cheapestDrive, type DrivePreview, previewDrives, safestDrive } from '../../../games/speed-circuit/previews.ts';
import type { Move } from '../../../games/speed-circuit/types.ts';
import {
  aheadInBrief,
  aheadInWords,
  laneName,
  oddsInWords,
  percent,
  priceInWords,
  tollInWords,
  toneOf,
} from '../../../games/speed-circuit/wording.ts';
import { ActionButton } from '../../race/layout.tsx';
import { Spoken } from '../../race/narrator.tsx';
import { Tag } from './circuit.tsx';
import { Cockpit } from './cockpit.tsx';
import type { Asking, Decision } from './decision.ts';

const keyOf = ({ brakeTo, drive }: DrivePreview): string => `${brakeTo} ${drive.path.join()}`;

export function driving(asking: Asking, move: Move): Decision {
  const { race, view, legal, play, selection, select } = asking;
  if (legal.some(({ type }) => type === 'collide' || type === 'pass')) return boxedIn(asking, move);
  const [index] = view.queue;
  const car = view.cars[index];
  const speeds = [move.brakeTo, ...legal.flatMap((action) => (action.type === 'brake' ? [action.speed] : []))];
  const bySpeed = speeds.map((speed) => previewDrives(race, view, move, speed)).filter((drives) => drives.length > 0);
  const safest = safestDrive(race, view, move, legal) ?? bySpeed[0][0];
  const chosen = bySpeed.flat().find((preview) => keyOf(preview) === (selection ?? keyOf(safest))) ?? safest;
  const drives = bySpeed.find((each) => each[0].brakeTo === chosen.brakeTo) ?? [chosen];
  // Where two routes end on one space, the dearer keeps the car on an arrow.
  const cheapest = new Map(
    drives.toSorted((a, b) => b.now.price - a.now.price).map((each) => [each.line.end.space, each]),
  );
  const other = drives.find((each) => each !== chosen && each.line.end.space === chosen.line.end.space);
  const confirm = (): void => play(...chosen.actions);
  const going = goingOf(race, view, move);

  const inWords = ({ drive, line, now, ahead, brakeTo }: DrivePreview): string => {
    const extra = brakeTo === null ? drive.path.length - going.spaces : 0;
    const tow = extra > 0 ? `, ${extra} of them in the slipstream` : '';
    const tolls = line.tolls.map((toll) => tollInWords(race, car, toll)).join(' ');
    const next = drive.blocked
      ? 'Every lane is blocked there: you will have to pass through, brake or collide.'
      : line.crossesLine && going.lastLap
        ? 'This takes the flag.'
        : aheadInWords(now, ahead);
    return `${counted(drive.path.length, 'space')} to ${laneName(race.board, line.end.space)}${tow}. ${tolls} ${next}`;
  };

  return {
    route: [car.space, ...move.through, ...chosen.drive.path],
    targets: [...cheapest].map(([space, preview]) => {
      const { now, ahead, drive } = preview;
      const tone = drive.blocked ? 'risky' : toneOf(car, together(now, ahead));
      const cost = now.mishap ? 'X' : `${now.wear > 0 ? `−${now.wear}` : now.rolls > 0 ? 'ROLL' : 'FREE'}`;
      return {
        space,
        tone: tone === 'free' ? undefined : 'warning',
        description: inWords(preview),
        badge: (
          <Tag
            text={`${cost}${tone === 'risky' && !now.mishap ? '!' : ''}`}
            tone={tone}
            isAside={race.board.limit[space] > 0}
          />
        ),
      };
    }),
    onSelect: (space) => select(keyOf(space === chosen.line.end.space ? chosen : (cheapest.get(space) ?? chosen))),
    onConfirm: confirm,
    controls: (
      <Cockpit scene={asking} car={index} title="Pick your line" detail={inWords(chosen)}>
        {bySpeed.length > 1 && (
          <div class="sc-speeds" role="group" aria-label="Late braking">
            {bySpeed.map((each) => {
              const preview = each === drives ? chosen : cheapestDrive(race, view, each);
              const { brakeTo, now, ahead, line, drive } = preview;
              return (
                <button
                  key={brakeTo}
                  type="button"
                  class={`sc-speed ${toneOf(car, now)}`}
                  aria-pressed={each === drives}
                  onClick={() => select(keyOf(preview))}
                >
                  <b>
                    <i>{brakeTo === null ? 'Hold ' : 'Brake '}</i>
                    {brakeTo ?? car.speed}
                  </b>
                  <span>{priceInWords(race, car, line.tolls)}</span>
                  <small class={drive.blocked ? 'risky' : undefined}>
                    {drive.blocked ? 'then blocked' : aheadInBrief(car, now, ahead)}
                  </small>
                </button>
              );
            })}
          </div>
        )}
        {other && (
          <ActionButton
            label={other.line.end.onArrow ? 'Follow the arrow' : 'Leave the arrow'}
            detail={priceInWords(race, car, other.line.tolls)}
            onClick={() => select(keyOf(other))}
          />
        )}
        <ActionButton
          tone="primary"
          label={chosen.brakeTo === null ? 'Drive' : `Brake to ${chosen.brakeTo}`}
          detail={priceInWords(race, car, chosen.line.tolls)}
          onClick={confirm}
        />
      </Cockpit>
    ),
  };
}

function boxedIn(asking: Asking, move: Move): Decision {
  const { race, view, legal, play, names } = asking;
  const [index] = view.queue;
  const car = view.cars[index];
  const ways = legal.toSorted((a, b) => Number(a.type === 'collide') - Number(b.type === 'collide'));
  const roll = `${percent(oddsOf(race.charts, 'passThrough', 'plain').good)} safe`;
  const price = car.wear > 0 ? `1 wear, or ${roll}` : roll;
  const buttons = ways.map((action, at) => {
    const common = { onClick: () => play(action), tone: at === 0 ? ('primary' as const) : undefined };
    if (action.type === 'pass') {
      const { seat } = view.cars[action.car];
      const answer = seat === car.seat ? 'A team-mate lets you by' : `${names[seat]} may block`;
      return <ActionButton key={at} {...common} label={`Pass car ${action.car + 1}`} detail={`${price}. ${answer}`} />;
    }
    if (action.type === 'brake') {
      const [{ line }] = previewDrives(race, view, move, action.speed);
      return (
        <ActionButton
          key={at}
          {...common}
          label={`Brake to ${action.speed}`}
          detail={priceInWords(race, car, line.tolls)}
        />
      );
    }
    return (
      <ActionButton
        key={at}
        {...common}
        tone="danger"
        label="Collide"
        detail={oddsInWords(race, car, 'chance', 'spin')}
      />
    );
  });
  const left = counted(goingOf(race, view, move).spaces, 'space');
  return {
    controls: (
      <Cockpit scene={asking} car={index} title="Every lane is blocked" detail={`You still have ${left} to drive.`}>
        {buttons}
      </Cockpit>
    ),
  };
}

export function rejoining(asking: Asking): Decision {
  const { race, view, legal, play, selection, select } = asking;
  const spaces = legal.flatMap((action) => (action.type === 'rejoin' ? [action.space] : []));
  const space = spaces.find((each) => `${each}` === selection) ?? spaces[0];
  const confirm = (): void => play({ type: 'rejoin', space });
  return {
    route: [space],
    targets: spaces.map((each) => ({
      space: each,
      description: `Rejoin in ${laneName(race.board, each)}`,
      badge: <Tag text="FREE" tone="free" isAside={race.board.limit[each] > 0} />,
    })),
    onSelect: (each) => select(`${each}`),
    onConfirm: confirm,
    controls: (
      <Cockpit
        scene={asking}
        car={view.queue[0]}
        title="Rejoin"
        detail="Pick a lit space on the road beside your car. It costs no movement, and its limit is not charged."
      >
        <Spoken>{`In ${laneName(race.board, space)}`}</Spoken>
        <ActionButton tone="primary" label={`Rejoin in ${laneName(race.board, space)}`} onClick={confirm} />
      </Cockpit>
    ),
  };
}
