import { type BotLevel, STAND_IN } from '../../engine/bot.ts';
import { pick, secureChance } from '../../engine/chance.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { sameJson } from '../../engine/json.ts';
import type { Log } from '../log.ts';
import { startedRace } from '../tables/permissions.ts';
import type { Room } from '../tables/room.ts';
import type { Sitting } from '../tables/sitting.ts';
import type { BotPool } from './pool.ts';

const chance = secureChance();

/** Plays bots' seats, and people's when their clocks run out. A turn that is dropped here is still due in the store. */
export class BotTurns {
  private readonly pool: BotPool;
  private readonly roomAt: (id: string) => Room;
  private readonly log: Log;
  /** One bot thinks for a table at a time, so that a large field cannot crowd other tables out. */
  private readonly thinking = new Set<string>();
  private isStopped = false;

  constructor(pool: BotPool, roomAt: (id: string) => Room, log: Log) {
    this.pool = pool;
    this.roomAt = roomAt;
    this.log = log;
  }

  isThinkingFor(tableId: string): boolean {
    return this.thinking.has(tableId);
  }

  get tablesThinking(): number {
    return this.thinking.size;
  }

  attend(sitting: Sitting): void {
    const seat = sitting.seatsForBots(Date.now()).at(0);
    if (seat === undefined || this.thinking.has(sitting.id) || this.isStopped) return;
    const { kind } = sitting.places[seat];
    const level = kind === 'person' || kind === 'open' ? STAND_IN : kind;
    if (!this.pool.hasRoomFor(level)) return;
    this.thinking.add(sitting.id);
    this.takeTurn(sitting, seat, level).catch((error) => {
      this.log.error({ table: sitting.id, cause: messageOf(error) }, "a bot's move was not stored");
    });
  }

  stop(): void {
    this.isStopped = true;
  }

  private async takeTurn(asked: Sitting, seat: Seat, level: BotLevel): Promise<void> {
    const { id, moves } = asked;
    const choice = await this.pool.choose(asked, seat, level).catch((error) => {
      if (!this.isStopped) this.log.error({ table: id, cause: messageOf(error) }, 'a bot failed to choose');
    });
    this.thinking.delete(id);
    if (this.isStopped) return;
    await this.roomAt(id).change((sitting) => {
      const race = startedRace(sitting);
      const prompt = race.prompt(seat);
      // Others' sealed choices tell the bot nothing. After anything else it thinks again.
      const isCurrent = race.record.entries
        .slice(moves)
        .every((entry) => entry.kind === 'move' && entry.sealed && entry.seat !== seat);
      if (!prompt || !isCurrent || !sitting.seatsForBots(Date.now()).includes(seat)) return this.attend(sitting);
      // The race must go on even if a bot has failed.
      const action = prompt.legal.find((legal) => sameJson(legal, choice)) ?? pick(prompt.legal, chance);
      race.play(seat, prompt.id, action, sitting.places[seat].kind === 'person' ? { by: 'clock' } : {});
    });
  }
}
