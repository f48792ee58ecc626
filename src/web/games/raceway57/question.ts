import { counted } from '../../../engine/words.ts';
import { seatToAct } from '../../../games/raceway57/actions.ts';
import { cardName, carName } from '../../../games/raceway57/commentary.ts';
import { bandOf, HIGHEST_CARD } from '../../../games/raceway57/position.ts';
import type { Race, Raceway57 } from '../../../games/raceway57/types.ts';
import type { RaceProps } from '../screen.ts';
import { consequenceOf } from './move-controls.tsx';
import type { MovePlan } from './move-plan.ts';

const BANDS = { first: 'in the lead', middle: 'mid-pack', last: 'last' };

/** The words over the controls: what is asked, and the one thing most worth knowing about it. */
export function questionFor(
  race: Race,
  { view, names, prompt }: RaceProps<Raceway57>,
  plan: MovePlan | undefined,
): { title: string; detail?: string } {
  const { phase, mover } = view;
  const seat = seatToAct(view);
  if (seat === undefined) return { title: 'Chequered flag' };
  if (!prompt)
    return {
      title:
        seat === view.viewer
          ? 'Your move'
          : `${carName(race.options, phase.step === 'damage' ? phase.car : mover, names)} to move`,
    };
  if (phase.step === 'damage') {
    const loss = `${race.options.teams ? `Car ${phase.car + 1}` : 'Your car'} loses ${phase.points} Chassis`;
    const hasWild = prompt.legal.some(({ type }) => type === 'wild');
    return {
      title: 'Challenge lost',
      detail: hasWild ? `${loss} unless you play a Wild.` : `${loss}. A Wild would have saved it.`,
    };
  }
  const who = race.options.teams ? `Car ${mover + 1}: ` : '';
  if (plan) {
    const hasWild = plan.selected.moves.some(({ wild }) => wild) && !plan.usesWild;
    const hasPit = plan.destinations.some(({ space }) => race.board.pit[space]);
    const advice = `Pick a lit space. ${hasPit ? 'Your pit is in reach.' : hasWild ? 'Tap your Wild to move for free.' : 'Each shows what it costs.'}`;
    const detail = consequenceOf(race, plan.selected, plan.usesWild);
    const { by, allowance, rolls } = plan.phase;
    if (plan.opening?.type === 'swap')
      return {
        title: `${who}Swap ${cardName(plan.opening.card)}`,
        detail: detail ?? 'Move two spaces, then draw a new card.',
      };
    if (by === 'limp')
      return {
        title: `${who}Limp up to ${allowance}`,
        detail: detail ?? `A gauge is empty. Refill it in your pit, the one marked ${mover + 1}.`,
      };
    if (rolls.length > 1) {
      const soFar = `${counted(plan.phase.stepsTaken, 'space')} so far, paid for once at the end.`;
      const isBlocked = allowance > 0 && plan.destinations.every(({ plain }) => plain.steps === 0);
      if (isBlocked) return { title: `${who}Boxed in`, detail: detail ?? `No space ahead is open. ${soFar}` };
      return {
        title: allowance > 0 ? `${who}Up to ${allowance} more` : `${who}Red Line over`,
        detail: detail ?? soFar,
      };
    }
    return { title: `${who}Move up to ${allowance}`, detail: detail ?? advice };
  }
  const band = bandOf(race, view.cars, view.cars[mover]);
  const hasCards = prompt.legal.some(({ type }) => type === 'swap');
  return {
    title: `${who}Your turn`,
    detail: hasCards
      ? `Roll, or tap a card to see where it goes. You are ${BANDS[band]}: cards up to ${HIGHEST_CARD[band]}.`
      : undefined,
  };
}
