import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { pro } from '../../../games/downforce/bots/pro.ts';
import type { Action, Card, Downforce, Play } from '../../../games/downforce/types.ts';
import { questionOf, useDraft } from '../prompts.ts';
import type { RaceProps } from '../screen.ts';
import { handOf } from './looks.ts';
import { holdMs } from './timing.ts';
import { type Changes, type Leg, type Plan, planCard, positionOf, type Step } from './plan.ts';

interface Draft {
  play?: Play;
  changes: Changes;
  /** The leg that is open for changing, by its place in the plan. */
  editing?: number;
}

/** A card being chosen and planned. */
export interface Turn {
  /** The card that is selected, and the way that it would be played. */
  play?: Play;
  /** The plan for the card pointed at or selected, or for the rest of the card in play. */
  plan?: Plan;
  /** Whether that is only a glance at a card under the pointer. */
  isGlance: boolean;
  /** The rest of a confirmed card is playing itself out. */
  isRunning: boolean;
  editing?: Leg;
  /** Whether the viewer has a choice at this step. */
  mayChange(step: Step | undefined): step is Step;
  select(play: Play): void;
  pointAt(card: Card | undefined): void;
  edit(leg: Leg | undefined): void;
  change(step: Step, action: Action): void;
  confirm(): void;
}

export function useTurn({ rules, view, events, prompt, pace, play: send }: RaceProps<Downforce>): Turn {
  const adviser = useMemo(() => pro(rules), [rules]);
  const question = questionOf({ view, prompt });
  const [stored, setDraft] = useDraft<Draft>(question);
  const [pointedAt, pointAt] = useState<Card>();
  const isResolving = prompt !== undefined && view.phase === 'resolve';
  const draft: Draft = stored ?? { changes: {}, editing: isResolving ? 0 : undefined };

  // Each confirmed answer is sent only in the position that it was planned for. If a rival's power takes the card
  // another way, the player is asked again.
  const confirmed = useRef(new Map<string, Action>());
  const position = `${view.viewer} ${positionOf(view)}`;
  const due = isResolving ? confirmed.current.get(position) : undefined;
  useEffect(() => {
    if (!due) return undefined;
    const timer = setTimeout(() => {
      confirmed.current.delete(position);
      send(due);
    }, holdMs(events) * pace);
    return () => clearTimeout(timer);
  }, [due, question]);

  const isChoosing = prompt !== undefined && view.phase === 'card';
  const isHeld = pointedAt !== undefined && handOf(view).includes(pointedAt);
  const glance = isChoosing && isHeld && pointedAt !== draft.play?.card ? pointedAt : undefined;
  const plan = useMemo(() => {
    if (glance !== undefined) return planCard(rules, adviser, view, { type: 'play', card: glance }, {});
    const isPlanning = (isResolving && !due) || (isChoosing && draft.play);
    return isPlanning ? planCard(rules, adviser, view, draft.play, draft.changes) : undefined;
  }, [view, question, glance, stored, due]);
  const mayChange = (step: Step | undefined): step is Step =>
    step !== undefined && step.seat === view.viewer && step.legal.length > 1;

  return {
    play: draft.play,
    plan,
    isGlance: glance !== undefined,
    isRunning: due !== undefined,
    editing: glance === undefined && draft.editing !== undefined ? plan?.legs[draft.editing] : undefined,
    mayChange,
    select(play) {
      // A mouse that rests on another card must not hide the one picked by keyboard.
      pointAt(undefined);
      setDraft({ play, changes: {} });
    },
    pointAt,
    edit: (leg) => setDraft({ ...draft, editing: leg && plan?.legs.indexOf(leg) }),
    change: (step, action) => setDraft({ ...draft, changes: { ...draft.changes, [step.name]: action } }),
    confirm() {
      const { steps } = planCard(rules, adviser, view, draft.play, draft.changes);
      const later = steps.slice(draft.play ? 0 : 1).filter(mayChange);
      confirmed.current = new Map(later.map((step) => [`${view.viewer} ${step.position}`, step.action]));
      pointAt(undefined);
      send(draft.play ?? steps[0].action);
    },
  };
}
