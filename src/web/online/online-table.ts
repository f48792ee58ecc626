import { useEffect, useState } from 'preact/hooks';
import { PaddockError } from '../../engine/errors.ts';
import type { GameTypes } from '../../engine/game.ts';
import { applyPatch, copyJson } from '../../engine/json.ts';
import { LIMITS } from '../../server/limits.ts';
import type { ChatLine, Connected, Info, LogLine, ServerMessage, Turn, Update } from '../../server/protocol.ts';
import { call } from './api.ts';
import { noteLiveTurn, noteUnwatched } from './turns.ts';
import { Wire } from './wire.ts';

interface UnsentMove {
  ref: number;
  prompt: number;
  action: unknown;
  resolve(): void;
  reject(error: Error): void;
}

/** This tab's copy of a table on the server, as its viewer may see it. */
export class OnlineTable {
  readonly id: string;
  readonly token: string;
  /** Resolves once `info` and `turn` are known. */
  readonly opened: Promise<void>;
  info!: Info;
  turn!: Turn;
  view?: GameTypes['view'];
  lines: LogLine[] = [];
  chat: ChatLine[] = [];
  connected: Connected = { seats: [], spectators: 0 };
  isLive = false;
  /** Why the server last turned this tab away, while it is trying again. */
  trouble?: string;
  /** Kept, and sent again on each new socket, until the server has answered it. */
  move?: UnsentMove;
  private readonly wire: Wire;
  private readonly listeners = new Set<() => void>();
  private readonly opening: PromiseWithResolvers<void> = Promise.withResolvers();
  private movesSent = 0;
  private clockError = 0;

  constructor(id: string, token: string) {
    this.id = id;
    this.token = token;
    this.opened = this.opening.promise;
    this.wire = new Wire(id, {
      onOpen: () => this.wire.send({ type: 'watch', token }),
      onMessage: (message) => this.receive(message),
      onDrop: () => {
        this.isLive = false;
        this.changed();
      },
    });
  }

  /** The server's time. */
  now(): number {
    return Date.now() + this.clockError;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** A spectator's token is unknown to the table, so it is not sent. */
  call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const isKnown = this.info.seat !== undefined || this.info.isHost;
    return call(method, `tables/${this.id}/${path}`, isKnown ? this.token : undefined, body);
  }

  /** Resolves when the move is stored, however long the connection is down. */
  play(prompt: number, action: unknown): Promise<void> {
    // The next prompt arrives just ahead of the acknowledgement, and shows that the last move was stored.
    this.move?.resolve();
    return new Promise((resolve, reject) => {
      this.move = { ref: this.movesSent++, prompt, action, resolve, reject };
      this.sendMove();
      this.changed();
    });
  }

  close(): void {
    this.wire.close();
    noteUnwatched(this.id);
  }

  private sendMove(): void {
    if (!this.move || !this.isLive) return;
    const { ref, prompt, action } = this.move;
    this.wire.send({ type: 'move', ref, prompt, action });
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'pong') return;
    const { move } = this;
    if (message.type === 'update') this.update(message);
    else if (message.type === 'connected') this.connected = message;
    else if (message.type === 'refused' && message.ref === undefined) {
      this.trouble = message.message;
      this.opening.reject(new PaddockError(message.message));
    } else if (move && move.ref === message.ref) {
      this.move = undefined;
      if (message.type === 'stored') move.resolve();
      else move.reject(new PaddockError(message.message));
    }
    this.changed();
  }

  private update({ info, now, view, patch, turn, lines = [], cancels = [], chat = [] }: Update): void {
    this.info = info ?? this.info;
    this.turn = turn ?? this.turn;
    if (now !== undefined) this.clockError = now - Date.now();
    if (view) [this.view, this.lines] = [view, lines];
    else if (patch && this.view) {
      // Frames waiting to be shown still hold the earlier views.
      this.view = copyJson(this.view);
      applyPatch(this.view, patch);
      this.lines = [...this.lines.filter(({ moves }) => !cancels.includes(moves)), ...lines];
    }
    if (!this.isLive || chat.length > 0)
      this.chat = [...(this.isLive ? this.chat : []), ...chat].slice(-LIMITS.chatLinesShown);
    noteLiveTurn(this.id, this.info.game, this.turn.prompt !== undefined);
    if (this.isLive) return;
    this.isLive = true;
    this.trouble = undefined;
    this.opening.resolve();
    this.sendMove();
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Renders the component again whenever the source changes. */
export function useChanges(source: { subscribe(listener: () => void): () => void }): void {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const refresh = (): void => setChanges((changes) => changes + 1);
    refresh();
    return source.subscribe(refresh);
  }, [source]);
}
