import { once } from 'node:events';
import { expect, vi } from 'vitest';
import { WebSocket } from 'ws';
import { seededChance } from '../../src/engine/chance.ts';
import { applyPatch } from '../../src/engine/json.ts';
import { upTo } from '../../src/engine/lists.ts';
import { createBot, gameNamed } from '../../src/games/index.ts';
import { readRecord } from '../../src/table/record-file.ts';
import { firstDifference } from '../../src/table/verify.ts';
import type { Server } from './server.fixture.ts';

export const SHORT_RACE = { game: 'raceway57', options: { laps: 1, track: 'sprint', teams: false } };

export function eventually<Value>(check: () => Value | Promise<Value>) {
  return vi.waitFor(check, { timeout: 60_000, interval: 20 });
}

/** A table, with the tokens of the people at it. */
export class Party {
  server: Server;
  readonly id: string;
  readonly hostToken: string;
  readonly tokens: string[] = [];
  private bot: any;

  /** Makes a table and seats a person in each open seat, or in the first `people` of them. */
  static async at(server: Server, table: object, seats: number | string[], people?: number) {
    const kinds = typeof seats === 'number' ? upTo(seats).map(() => 'open') : seats;
    const party = new Party(server, await server.ok('POST', 'tables', undefined, { ...table, seats: kinds }));
    for (const guest of upTo(people ?? kinds.filter((kind) => kind === 'open').length)) {
      const { seat, token } = await party.ok('POST', '/join', undefined, { name: `Guest ${guest}` });
      party.tokens[seat] = token;
    }
    return party;
  }

  constructor(server: Server, { id, hostToken }: { id: string; hostToken: string }) {
    this.server = server;
    this.id = id;
    this.hostToken = hostToken;
  }

  /** `who` is a seat or a token. */
  call(method: string, path: string, who?: number | string, body?: unknown, headers?: object) {
    return this.server.call(method, `tables/${this.id}${path}`, this.tokenOf(who), body, headers);
  }

  ok(method: string, path: string, who?: number | string, body?: unknown, headers?: object) {
    return this.server.ok(method, `tables/${this.id}${path}`, this.tokenOf(who), body, headers);
  }

  look(who?: number | string) {
    return this.ok('GET', '', who);
  }

  /** A sensible answer to the seat's prompt, ready to send, or undefined if it has none. */
  async choice(seat: number) {
    if (!this.bot) {
      const { game, options } = await this.ok('GET', '/rules');
      this.bot = createBot(gameNamed(game).configure(options), 'rookie', seededChance(1));
    }
    const { prompt, view } = await this.look(seat);
    return prompt && { prompt: prompt.id, action: this.bot.choose(view) };
  }

  /** Makes one move for a person who is waited on, and returns their seat. */
  async step() {
    const seat = (await this.look()).waitingOn.find((waiting: number) => this.tokens[waiting]);
    const choice = seat === undefined ? undefined : await this.choice(seat);
    if (choice) await this.ok('POST', '/moves', seat, choice);
    return seat;
  }

  async finish() {
    while ((await this.step()) !== undefined || !(await this.look()).result);
  }

  /** The exported race, which must read as a file and re-run under the rules. */
  async verifiedRecord() {
    const { record, rules } = readRecord(JSON.stringify(await this.ok('GET', '/record')));
    expect(firstDifference(rules, record)).toBeUndefined();
    return { record, rules };
  }

  async tab(who?: number | string, server = this.server) {
    const tab = await Tab.open(server, this.id);
    tab.send({ type: 'watch', token: this.tokenOf(who) });
    await eventually(() => expect(tab.info).toBeDefined());
    return tab;
  }

  private tokenOf(who?: number | string) {
    return typeof who === 'number' ? this.tokens[who] : who;
  }
}

/** A socket, with what a page would make of its messages. */
export class Tab {
  readonly socket: WebSocket;
  readonly messages: any[] = [];
  /** The view after each update that had a turn. */
  readonly seen: { turn: any; view: any }[] = [];
  readonly closed: Promise<number>;
  info: any;
  turn: any;
  view: any;
  connected: any;
  chat: any[] = [];

  static async open(server: Server, id: string) {
    const tab = new Tab(new WebSocket(`${server.address.replace('http', 'ws')}/api/tables/${id}/live`));
    await once(tab.socket, 'open');
    return tab;
  }

  constructor(socket: WebSocket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on('close', resolve).on('error', () => undefined));
    socket.on('message', (data: Buffer) => {
      this.messages.push(JSON.parse(data.toString()));
      const message = JSON.parse(data.toString());
      if (message.type === 'connected') this.connected = message;
      this.info = message.info ?? this.info;
      this.turn = message.turn ?? this.turn;
      this.view = message.view ?? this.view;
      if (message.patch) applyPatch(this.view, message.patch);
      if (message.turn && this.view) this.seen.push({ turn: message.turn, view: structuredClone(this.view) });
      this.chat.push(...(message.chat ?? []));
    });
  }

  send(message: unknown) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Resolves once everything that the server sent before now has arrived. */
  async flush() {
    const pongs = () => this.messages.filter(({ type }) => type === 'pong').length;
    const before = pongs();
    this.send({ type: 'ping' });
    await eventually(() => expect(pongs()).toBe(before + 1));
  }

  updates() {
    return this.messages.filter(({ type }) => type === 'update');
  }
}
