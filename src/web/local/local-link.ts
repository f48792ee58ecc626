import type { Frame, RaceLink } from '../race/link.ts';
import { garage } from './garage.ts';

export async function openLocalLink(id: string): Promise<RaceLink> {
  const race = await garage.ask((it) => it.open(id));
  const { game, options, drivers } = await race.setting();
  let listener: ((frame: Frame) => void) | undefined;
  let latest: Promise<unknown> = Promise.resolve();
  // One call at a time, so that moves are saved, and their frames arrive, in order.
  const inTurn = (call: () => Promise<Frame | undefined>): Promise<void> => {
    const done = latest.then(call).then((frame) => {
      // A person's answer must not wait behind a bot's thinking. If that fails, `advance` will fail too and say why.
      if (frame && !frame.prompt && frame.handOver === undefined) race.ponder().catch(() => undefined);
      if (frame) listener?.(frame);
    });
    latest = done.catch(() => undefined);
    return done;
  };
  return {
    game,
    options,
    drivers,
    watch(watcher) {
      listener = watcher;
      void inTurn(() => race.present());
      return () => (listener = undefined);
    },
    play: (promptId, action) => inTurn(() => race.play(promptId, action)),
    takeBack: () => inTurn(() => race.takeBack()),
    advance: () => inTurn(() => race.advance()),
    takeSeat: (seat) => inTurn(() => race.takeSeat(seat)),
    playFor: (seat, action) => inTurn(() => race.playFor(seat, action)),
    skipAhead: () => inTurn(() => race.skipAhead()),
  };
}
