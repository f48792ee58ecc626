import { News, Shown } from './news.ts';
import type { Sitting } from './sitting.ts';
import type { Watcher } from './watcher.ts';

/** Everyone connected to one table through this process. To be given only sittings whose every step is stored. */
export class Audience {
  private readonly present = new Set<Watcher>();
  private shown?: Shown;

  get watchers(): ReadonlySet<Watcher> {
    return this.present;
  }

  admit(watcher: Watcher, sitting: Sitting): void {
    this.present.add(watcher);
    this.tell(sitting);
  }

  dismiss(watcher: Watcher): void {
    this.present.delete(watcher);
    if (this.present.size === 0) this.shown = undefined;
  }

  /** Sends each watcher whatever it has yet to hear. */
  tell(sitting: Sitting): void {
    if (this.present.size === 0) return;
    const { race } = sitting;
    const before = this.shown;
    let news: News | undefined;
    if (race && before?.moves !== sitting.moves) {
      this.shown = new Shown(race);
      news = before && new News(race, before, this.shown);
    }
    for (const watcher of this.present) watcher.bringUpToDate(sitting, this.shown, news);
  }
}
