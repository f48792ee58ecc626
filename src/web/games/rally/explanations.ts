import { sum } from '../../../engine/lists.ts';
import { capitalised, counted, listed } from '../../../engine/words.ts';
import { MAX_DAMAGE } from '../../../games/rally/attempt.ts';
import { crewText, effectsText, penaltyText } from '../../../games/rally/card-text.ts';
import { type CrewCard, type Printed, STATS, type StageCard, type Stat } from '../../../games/rally/card-types.ts';
import { MAX_MOMENTUM, PRICES } from '../../../games/rally/momentum.ts';
import type { Outcome, Rally } from '../../../games/rally/types.ts';
import { BAND_FLOORS } from '../../../games/rally/vocabulary.ts';
import type { Forecast, Reading } from './forecast.ts';

const [, LITTLE, SOLID, LOTS] = BAND_FLOORS;

export const BANDS = `“A little” is ${LITTLE} or ${SOLID - 1}, “solid” is ${SOLID} or ${LOTS - 1}, and “lots” is ${LOTS} or more.`;
export const DAMAGE = `Each failed Stage adds 1 Damage, which is never repaired. At ${MAX_DAMAGE} the rally is lost.`;
export const MOMENTUM = `The crew shares up to ${MAX_MOMENTUM} Momentum. The Co-driver spends it: ${PRICES['buy-redraw']} for a redraw, ${PRICES['buy-boost']} for +1 to a stat, ${PRICES['buy-repair']} for a repair.`;
export const CO_DRIVER = 'The Co-driver spends Momentum and chooses repairs. The seat passes on after every attempt.';
export const ROUTE =
  'The route. Each Day brings a new Event and more Faults. ✓ is a cleared Stage, ★ an exact match and ✕ a failure.';

export function numbersText(printed: Printed): string {
  return listed(STATS.map((stat) => `${printed[stat]} ${capitalised(stat)}`));
}

export function explainCrew(card: CrewCard): string {
  const specialist = card.tag ? ' A Specialist can be committed only on a Stage with its tag.' : '';
  return `${card.name} gives ${numbersText(card)}. ${crewText(card)}`.trim() + specialist;
}

export function stakesOf({ options }: Rally, stage: StageCard): string[] {
  return [
    `Exact match: ${effectsText(stage.bonus) || 'No bonus.'}`,
    `Fail: 1 Damage, 1 Fault. ${penaltyText(stage, options.driveOn)}`.trim(),
  ];
}

export function explainStage(rally: Rally, stage: StageCard): string {
  return `${stage.name} asks for ${numbersText(stage)}, before the Event and Faults. ${stakesOf(rally, stage).join(' ')}`;
}

export const stillToFind = ({ needed, mine, least }: Reading): number => Math.max(0, needed - mine - least);

function gapsIn({ readings }: Forecast): string[] {
  return STATS.flatMap((stat, at) => {
    const left = stillToFind(readings[at]);
    return left > 0 ? [`${left} ${capitalised(stat)}`] : [];
  });
}

export const OUTLOOKS: Record<Outcome, string> = {
  exact: 'This set is an exact match',
  cleared: 'This set clears the Stage',
  failed: 'This set falls short',
};

export function gaugesInWords(forecast: Forecast): string {
  const gaps = gapsIn(forecast);
  const left = gaps.length > 0 ? `${listed(gaps)} to find` : 'All three are covered';
  return forecast.outcome ? `${left}. ${OUTLOOKS[forecast.outcome]}` : left;
}

/** What the viewer's pick and the partners' words leave open, unless the set is known to clear. */
export function unpromised(forecast: Forecast): string | undefined {
  const { readings, free, outcome } = forecast;
  if (sum(readings.map(stillToFind)) <= free || (outcome && outcome !== 'failed')) return undefined;
  return `Nobody has promised the last ${listed(gapsIn(forecast))}.`;
}

export function explainGauge(stat: Stat, reading: Reading, isSeated: boolean): string {
  const { needed, mine, least } = reading;
  const left = stillToFind(reading);
  return `The crew needs ${needed} ${capitalised(stat)}, after the Event and Faults. ${isSeated ? `Your pick gives ${mine} and the others have` : 'They have'} promised at least ${least}, which ${left > 0 ? `leaves ${counted(left, 'point')} to find` : 'covers it'}.`;
}
