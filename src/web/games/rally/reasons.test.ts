import { expect, test } from 'vitest';
import { rally as game } from '../../../games/rally/index.ts';
import { rallyOf } from '../../../games/rally/options.ts';
import type { Attempt, Band, Event } from '../../../games/rally/types.ts';
import { reasonFor, talkBefore } from './reasons.ts';

const { cards } = game.configure({ players: 2 }).options;
const rally = rallyOf({
  ...game.configure({ players: 2 }).options,
  cards: {
    ...cards,
    stages: [{ ...cards.stages[0], speed: 5, control: 3, grip: 0 }],
    events: [{ ...cards.events[0], effects: [] }],
    faults: [{ ...cards.faults[0], effects: [] }],
    crew: [
      { ...cards.crew[0], speed: 4, control: 0, grip: 1, tag: undefined, effects: [] },
      { ...cards.crew[0], speed: 0, control: 0, grip: 1, tag: undefined, effects: [{ kind: 'repair', amount: 1 }] },
    ],
  },
});

const hint = (...bands: Band[]): Event => ({ type: 'remark', seat: 0, said: { type: 'hint', bands, adapts: false } });
const stage: Event = { type: 'stage', leg: 0, stage: 0, isRetry: false, coDriver: 0 };
const swapped: Event = { type: 'redrawn', discards: [[0], []] };

test.each([
  [[stage, hint(1, 2, 0)], 0, [], 'I saw 4 Speed still to find, so I brought 4 Speed.'],
  [[stage, hint(3, 2, 0)], 1, [0], 'The rest of you had it covered, so I went for a repair.'],
  [[stage, hint(3, 2, 0)], 1, [], 'The rest of you had it covered, so I could spare this.'],
  [[stage, hint(3, 0, 0)], 0, [], 'I saw 3 Control still to find, and left that to you.'],
  // A hint lapses with a swap, and with its Stage.
  [[stage, hint(3, 2, 0), swapped], 0, [], 'I saw 5 Speed and 3 Control still to find, so I brought 4 Speed.'],
  [[stage, hint(3, 2, 0), stage], 0, [], 'I saw 5 Speed and 3 Control still to find, so I brought 4 Speed.'],
])('a partner says why it played as it did (%#)', (story, card, faults, reason) => {
  const attempt: Attempt = {
    stage: 0,
    event: 0,
    faults,
    boosts: [0, 0, 0],
    easing: [0, 0, 0],
    leg: 0,
    coDriver: 0,
    played: [[0], [card]],
    outcome: 'failed',
    hands: null,
  };
  expect(reasonFor(rally, attempt, talkBefore(story, story.length), 1)).toBe(reason);
});
