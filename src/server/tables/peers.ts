import type { Connected } from '../protocol.ts';
import type { Grapevine } from '../storage/database.ts';
import { newId } from '../tokens.ts';

/** That a table has so many steps, or that these people are connected to it through the sender. */
export type News = [tableId: string, news: number | Connected];

/** PostgreSQL refuses a notification of 8,000 bytes or more. */
const MAX_MESSAGE_LENGTH = 7500;

/** Passes news to the other processes on a database, gathered into as few messages as will hold it. */
export class Peers {
  private readonly name = newId();
  private readonly grapevine: Grapevine;
  private unsent: string[] = [];
  private length = 0;

  constructor(grapevine: Grapevine, hear: (sender: string, news: News) => void) {
    this.grapevine = grapevine;
    grapevine.onMessage((message) => {
      const [sender, ...lines] = message.split('\n');
      if (sender !== this.name) for (const line of lines) hear(sender, JSON.parse(line));
    });
  }

  tell(news: News): void {
    const line = JSON.stringify(news);
    if (this.length + line.length > MAX_MESSAGE_LENGTH) this.send();
    if (this.unsent.length === 0) setImmediate(() => this.send());
    this.unsent.push(line);
    this.length += line.length + 1;
  }

  private send(): void {
    if (this.unsent.length > 0) this.grapevine.tell([this.name, ...this.unsent].join('\n'));
    this.unsent = [];
    this.length = 0;
  }
}
