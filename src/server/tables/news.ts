// Most of a view and most events are the same for everyone, so they are compared and turned into JSON only once.
// What a seat is sent comes from its own views and from a spectator's, which anyone may have.
import type { GameTypes, Seat } from '../../engine/game.ts';
import { applyPatch, copyJson, difference, type Patch, sameJson } from '../../engine/json.ts';
import type { Table } from '../../table/table.ts';
import { linesFor, type Onlooker } from './showing.ts';

type View = GameTypes['view'];

/** What a table's watchers have been shown of its race, at one count of moves. */
export class Shown {
  readonly moves: number;
  readonly open: View;
  /** For each seat that is watching, the patch from the open view to its own. */
  readonly secrets: Patch[] = [];
  private openFields?: string;

  constructor(race: Table) {
    this.moves = race.record.entries.length;
    this.open = race.view('spectator');
  }

  /** The `view` and `lines` of a first update, as JSON without the opening brace. */
  fieldsFor(race: Table, onlooker: Onlooker): string {
    if (onlooker === 'spectator' && this.openFields) return this.openFields;
    const fields = JSON.stringify({ view: this.view(race, onlooker), lines: linesFor(race.record, onlooker) }).slice(1);
    if (onlooker === 'spectator') this.openFields = fields;
    return fields;
  }

  /** The onlooker's view of the race, which must still be at this count of moves. */
  view(race: Table, onlooker: Onlooker): View {
    if (onlooker === 'spectator') return this.open;
    const view = race.view(onlooker);
    this.secrets[onlooker] ??= difference(this.open, view);
    return view;
  }
}

/** How a race has changed between two showings. */
export class News {
  private readonly race: Table;
  private readonly before: Shown;
  private readonly after: Shown;
  private readonly patch: Patch;
  /** The seats that have been told something privately. */
  private readonly confidants: Seat[] = [];
  /** The lines that have been taken back. */
  private readonly cancels?: number[];
  private openFields?: string;

  constructor(race: Table, before: Shown, after: Shown) {
    this.race = race;
    this.before = before;
    this.after = after;
    this.patch = difference(before.open, after.open);
    for (const entry of race.record.entries.slice(before.moves)) {
      if (entry.kind !== 'move') this.cancels = [...(this.cancels ?? []), ...entry.cancels.map((index) => index + 1)];
      else for (const { audience } of entry.events) if (audience) this.confidants.push(...audience);
    }
  }

  /** The `patch`, `lines` and `cancels` of an update, as JSON without the opening brace. */
  fieldsFor(onlooker: Onlooker): string {
    if (onlooker !== 'spectator') {
      const patch = this.patchFor(onlooker);
      if (patch !== this.patch || this.confidants.includes(onlooker)) return this.fields(onlooker, patch);
    }
    this.openFields ??= this.fields('spectator', this.patch);
    return this.openFields;
  }

  private fields(onlooker: Onlooker, patch: Patch): string {
    const lines = linesFor(this.race.record, onlooker, this.before.moves);
    return JSON.stringify({ patch, lines, cancels: this.cancels }).slice(1);
  }

  /** The spectators' own patch, if that is all that the seat needs. */
  private patchFor(seat: Seat): Patch {
    const { before, after, patch } = this;
    const view = after.view(this.race, seat);
    const [was, is] = [before.secrets[seat], after.secrets[seat]];
    const areInPlace =
      was.length === is.length &&
      is.every(({ op, path }, at) => op === was[at].op && path === was[at].path && !touches(patch, path));
    if (!areInPlace) {
      const earlier = copyJson(before.open);
      applyPatch(earlier, was);
      return difference(earlier, view);
    }
    if (!sameJson(was, is)) {
      const changed = is.filter((secret, at) => !sameJson(secret, was[at])) as { path: string; value: unknown }[];
      return [...patch, ...changed.map(({ path, value }) => ({ op: 'replace' as const, path, value }))];
    }
    // The older copy is kept, so that the newer is never moved by the garbage collector.
    after.secrets[seat] = was;
    return patch;
  }
}

/** Errs towards yes. */
function touches(patch: Patch, place: string): boolean {
  return patch.some(({ path }) => (path.length < place.length ? place.startsWith(path) : path.startsWith(place)));
}
