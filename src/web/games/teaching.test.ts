import { expect, test } from 'vitest';
import { pick, seededChance } from '../../engine/chance.ts';
import type { GameEvent, GameId } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';
import { createBot, games } from '../../games/index.ts';
import * as downforce from './downforce/teaching.ts';
import * as raceway57 from './raceway57/teaching.ts';
import * as rally from './rally/teaching.ts';
import type { RaceProps, Tip } from './screen.ts';
import * as speedCircuit from './speed-circuit/teaching.ts';

interface Teaching {
  TIPS: readonly Tip[];
  describePosition(race: RaceProps): string[];
}

const LESSONS: [GameId, unknown, object[]][] = [
  ['raceway57', raceway57, [{}]],
  ['speed-circuit', speedCircuit, [{ laps: 1, track: 'old-harbour' }]],
  ['downforce', downforce, [{ track: 'harbour' }, { track: 'crosstown' }, { track: 'switchback' }]],
  ['rally', rally, [{ talk: 'medium' }, { talk: 'hard' }, { talk: 'easy', drafting: true }]],
];

test.each(LESSONS)('every tip of %s has its moment, and the position can be said at each', (game, teaching, setUps) => {
  const { TIPS, describePosition } = teaching as Teaching;
  const names = upTo(4).map((seat) => `Driver ${seat}`);
  const unseen = new Set(TIPS);
  for (let seed = 0; seed < 30 && unseen.size > 0; seed++) {
    const chance = seededChance(seed);
    const rules = games[game].configure({ players: names.length, ...setUps[seed % setUps.length] });
    const bot = createBot(rules, 'rookie', chance);
    const state = rules.start(chance);
    const story: GameEvent[] = [];
    for (let waitingOn = rules.waitingOn(state); waitingOn.length > 0; waitingOn = rules.waitingOn(state)) {
      const [seat] = waitingOn;
      const [view, legal] = [rules.view(state, seat), rules.legal(state, seat)];
      const prompt = { id: 0, legal };
      const race = { rules, view, prompt, waitingOn, names, story, events: [], drivers: [], pace: 0, play() {} };
      for (const tip of unseen) {
        if (!tip.when(race)) continue;
        unseen.delete(tip);
        expect(describePosition(race).join(' ')).not.toMatch(/undefined|NaN|^$/);
      }
      // A newcomer's slips bring on spins and limps.
      rules.apply(state, seat, chance.below(8) === 0 ? pick(legal, chance) : bot.choose(view), chance);
    }
  }
  expect([...unseen].map(({ id }) => id)).toEqual([]);
});
