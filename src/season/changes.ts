// What people can ask of a season. A browser and a server both apply these, and only the server asks who may.
import * as z from 'zod';
import { amend, chooseGrid, enter, withdraw } from './entrants.ts';
import { calendar, reschedule } from './plan.ts';
import { abandonRace } from './rounds.ts';
import {
  attendance,
  driverKind,
  driverNames,
  entrantName,
  MAX_LIST,
  parseRequest,
  type Season,
  seatNamed,
  title,
} from './season.ts';
import { typedResult, typeIn } from './typed-result.ts';

// Entrants go by name, because a withdrawal renumbers them, and a repeated request must not hit somebody else.
export const changeSchema = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal('rename'), name: title }),
    z.strictObject({ type: z.literal('enter'), name: entrantName, kind: driverKind.default('person') }),
    z.strictObject({ type: z.literal('withdraw'), name: entrantName }),
    z.strictObject({
      type: z.literal('amend'),
      name: entrantName,
      to: z.strictObject({ name: entrantName, drivers: driverNames, attendance }).partial(),
    }),
    z.strictObject({ type: z.literal('grid'), names: z.array(entrantName).max(MAX_LIST) }),
    z.strictObject({ type: z.literal('reschedule'), from: z.int().min(0), tracks: calendar }),
    z.strictObject({ type: z.literal('result'), ...typedResult.shape }),
    z.strictObject({ type: z.literal('abandon'), race: z.string().max(100) }),
  ],
  { error: 'must be rename, enter, withdraw, amend, grid, reschedule, result or abandon' },
);

export type Change = z.input<typeof changeSchema>;

/** Mutates the season, or throws a PaddockError and leaves it as it was. */
export function changeSeason(season: Season, request: Change): void {
  const change = parseRequest(changeSchema, request);
  switch (change.type) {
    case 'rename':
      season.name = change.name;
      return;
    case 'enter':
      return void enter(season, change.name, change.kind);
    case 'withdraw':
      return withdraw(season, seatNamed(season, change.name));
    case 'amend':
      return amend(season, seatNamed(season, change.name), change.to);
    case 'grid':
      return chooseGrid(season, change.names);
    case 'reschedule':
      return reschedule(season, change.from, change.tracks);
    case 'result':
      return typeIn(season, change);
    case 'abandon':
      return abandonRace(season, change.race);
  }
}
