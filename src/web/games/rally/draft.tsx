import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../../games/rally/card-types.ts';
import { eventOf, tagsOn } from '../../../games/rally/demand.ts';
import type { Rally, View } from '../../../games/rally/types.ts';
import { CardButton, CardRow, Tags } from './cards.tsx';
import { explainStage } from './explanations.ts';
import { toggled } from './selection.ts';

export interface Ordering {
  /** Places in the draft, as tapped. */
  tapped: readonly number[];
  /** Those Stages, and then the rest as they lie. */
  stages: Card[];
  tap(place: number): void;
}

export function useOrdering({ draft, leg }: View): Ordering {
  const [days, setDays] = useState<Record<number, readonly number[]>>({});
  const tapped = days[leg] ?? [];
  return {
    tapped,
    stages: [...tapped.map((place) => draft[place]), ...draft.filter((_, place) => !tapped.includes(place))],
    tap: (place) => setDays({ [leg]: toggled(tapped, place, draft.length) }),
  };
}

interface Props {
  rally: Rally;
  view: View;
  /** Present while the viewer may set the order. */
  ordering?: Ordering;
}

/** The Day's Stages side by side. Once the talk is over, the Co-driver taps them into order. */
export function Draft({ rally, view, ordering }: Props): JSX.Element {
  return (
    <CardRow class="rally-draft options idle" label="The Day’s Stages">
      {view.draft.map((card, place) => {
        const stage = rally.cards.stages[card];
        const turn = (ordering?.tapped.indexOf(place) ?? -1) + 1;
        return (
          <CardButton
            key={place}
            name={turn > 0 ? `${turn}. ${stage.name}` : stage.name}
            numbers={stage}
            isPicked={turn > 0}
            explanation={explainStage(rally, stage)}
            disabled={!ordering}
            onClick={() => ordering?.tap(place)}
          >
            <Tags tags={tagsOn(rally, card, eventOf(view))} />
          </CardButton>
        );
      })}
    </CardRow>
  );
}
