import { capitalised, counted } from '../../engine/words.ts';
import type { Condition, CrewCard, Effect, EffectCard, Limit, StageCard } from './card-types.ts';

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

function conditionText(when: Condition): string {
  switch (when.is) {
    case 'tag':
      return `on ${capitalised(when.tag)} Stages`;
    case 'highest':
      return `if ${capitalised(when.stat)} is the Stage’s highest number`;
    case 'another':
      return `if another card has ${when.atLeast}+ ${capitalised(when.stat)}`;
    case 'exact':
      return 'on an exact match';
    default:
      return `if the Stage is ${when.is}`;
  }
}

const LIMIT_TEXTS: Record<Limit, (amount: number) => string> = {
  momentum: (amount) => `Momentum cannot rise above ${amount}`,
  redraw: () => 'no redraws',
  hand: (amount) => `the Co-driver refills to ${counted(amount, 'card')} fewer`,
};

function plainText(effect: Effect): string {
  switch (effect.kind) {
    case 'total':
      return `${signed(effect.amount)} ${capitalised(effect.stat)}`;
    case 'requirement': {
      const change = `${Math.abs(effect.amount)} ${effect.amount < 0 ? 'less' : 'more'}`;
      if (effect.stat === 'missed') return `a retry needs ${change} of each stat missed`;
      return `Stages need ${change} ${effect.stat === 'all' ? 'of every stat' : capitalised(effect.stat)}`;
    }
    case 'tag':
      return `every Stage is also ${capitalised(effect.tag)}`;
    case 'momentum':
      return `${effect.amount < 0 ? 'lose' : 'gain'} ${Math.abs(effect.amount)} Momentum`;
    case 'repair':
      return `repair ${counted(effect.amount, 'Fault')}`;
    case 'fault':
      return `draw ${counted(effect.amount, 'Fault')}`;
    case 'ignore':
      return `ignore ${capitalised(effect.stat)} lost to Faults`;
    case 'free':
      return `up to ${counted(effect.amount, 'point')} where needed`;
    case 'shave':
      return `trim up to ${effect.amount} excess for an exact match`;
    case 'limit':
      return LIMIT_TEXTS[effect.limit](effect.amount);
  }
}

function sentence(effect: Effect, suffix = ''): string {
  return `${capitalised(plainText(effect))}${effect.when ? ` ${conditionText(effect.when)}` : suffix}.`;
}

export function effectsText(effects: readonly Effect[]): string {
  return effects.map((effect) => sentence(effect)).join(' ');
}

export function crewText({ tag, effects }: CrewCard): string {
  return `${tag ? `${capitalised(tag)} only.` : ''} ${effectsText(effects)}`.trim();
}

export function eventText({ effects }: EffectCard): string {
  const isOneOff = ({ kind }: Effect): boolean => kind === 'momentum' || kind === 'repair' || kind === 'fault';
  return effects.map((effect) => sentence(effect, isOneOff(effect) ? ' at dawn' : '')).join(' ');
}

/** With "drive on" there is no retry to speak of. */
export function penaltyText({ penalty }: StageCard, driveOn: boolean): string {
  return effectsText(penalty.filter(({ kind }) => !driveOn || kind !== 'requirement'));
}
