import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Frame, RaceLink } from './link.ts';
import { Presenter, type Shown } from './presenter.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const bot = (name, more = {}) => ({ view: { viewer: 0 }, events: [{ type: name }], waitingOn: [1], ...more });
const mine = (name, id) => bot(name, { waitingOn: [0], prompt: { id, legal: ['go'] } });

/** Shows the frames for a second each, from a link that sends the next whenever it is asked or answered. */
function presenting(...frames) {
  let send;
  let shown;
  let isAsking = false;
  const sendNext = async () => {
    await Promise.resolve();
    const frame = frames.shift();
    isAsking = frame?.prompt !== undefined;
    if (frame) send(frame);
  };
  const link: any = {
    watch(listener) {
      send = listener;
      void sendNext();
      return () => {};
    },
    advance: async () => (isAsking ? undefined : sendNext()),
    play: sendNext,
  };
  const presenter = new Presenter(
    link,
    () => 1000,
    (next) => (shown = next),
  );
  const after = async (ms) => {
    await vi.advanceTimersByTimeAsync(ms);
    return shown.story.map(({ type }) => type).join('');
  };
  return { presenter, after, unsent: () => frames.length };
}

test('the next move is fetched while one is on screen, and waits its turn', async () => {
  const { after, unsent } = presenting(bot('a'), bot('b'), bot('c'));
  expect([await after(999), unsent()]).toEqual(['a', 1]);
  expect([await after(1), unsent()]).toEqual(['ab', 0]);
});

test('a move that could be undone has its moment before a bot answers it', async () => {
  const { after, unsent } = presenting(bot('a', { takeBack: 'undo' }), bot('b'));
  expect([await after(999), unsent()]).toEqual(['a', 1]);
  expect(await after(1)).toBe('ab');
});

test('hurrying shows every move up to the player’s turn, and the pace is then as before', async () => {
  const { presenter, after } = presenting(bot('a'), bot('b'), mine('c', 1), bot('d'), bot('e'));
  await after(100);
  presenter.hurry();
  expect(await after(10)).toBe('abc');
  presenter.play(['go']);
  expect(await after(999)).toBe('abcd');
  expect(await after(1)).toBe('abcde');
});

const asking = (legal: string[]): Frame => ({
  view: { viewer: 0 },
  events: [],
  waitingOn: [0],
  prompt: { id: 3, legal },
});

test.each([
  ['a partner has changed the question', ['swap'], undefined],
  ['the question stands', ['ready'], 'Refused.'],
])('an answer is refused when %s', async (_when, legal, problem) => {
  let send: (frame: Frame) => void = () => {};
  let shown: Shown | undefined;
  const link: Partial<RaceLink> = {
    watch(listener) {
      send = listener;
      return () => {};
    },
    async play() {
      send(asking(legal));
      throw new Error('Refused.');
    },
  };
  const presenter = new Presenter(
    link as RaceLink,
    () => 0,
    (next) => (shown = next),
  );
  send(asking(['ready']));
  presenter.play(['ready']);
  await vi.runAllTimersAsync();
  expect(shown?.prompt?.legal).toEqual(legal);
  expect(shown?.problem).toBe(problem);
  presenter.stop();
});
