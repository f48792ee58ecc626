import type { ClientMessage, ServerMessage } from '../../server/protocol.ts';
import { apiAddress } from './api.ts';

const PING_EVERY = 15_000;
/** A socket can die without closing, as when a phone changes network. It is replaced after this long a silence. */
const ANSWER_WITHIN = 6000;
const LONGEST_PAUSE = 5000;

interface Ear {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  onDrop(): void;
}

/** A table's WebSocket, opened again whenever it is lost. */
export class Wire {
  private readonly address: string;
  private readonly ear: Ear;
  private readonly listening = new AbortController();
  private readonly pinger = setInterval(() => this.send({ type: 'ping' }), PING_EVERY);
  private socket?: WebSocket;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private silence?: ReturnType<typeof setTimeout>;

  constructor(id: string, ear: Ear) {
    this.address = apiAddress(`tables/${encodeURIComponent(id)}/live`).href.replace('http', 'ws');
    this.ear = ear;
    const { signal } = this.listening;
    const check = (): void => (this.socket ? this.send({ type: 'ping' }) : this.open());
    addEventListener('offline', () => this.drop(), { signal });
    addEventListener('online', check, { signal });
    document.addEventListener('visibilitychange', check, { signal });
    this.open();
  }

  /** Does nothing while the socket is down. */
  send(message: ClientMessage): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.expectAnswer();
  }

  close(): void {
    this.listening.abort();
    clearInterval(this.pinger);
    this.hangUp();
  }

  private open(): void {
    this.hangUp();
    const socket = new WebSocket(this.address);
    this.socket = socket;
    this.expectAnswer();
    socket.onopen = () => this.ear.onOpen();
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.silence);
      this.silence = undefined;
      const message: ServerMessage = JSON.parse(data);
      if (message.type === 'update') this.failures = 0;
      this.ear.onMessage(message);
    };
  }

  private expectAnswer(): void {
    // A slow network is given longer each time, so that it does get through.
    this.silence ??= setTimeout(() => this.drop(), ANSWER_WITHIN * Math.min(4, 1 + this.failures));
  }

  private drop(): void {
    this.hangUp();
    // Spread at random, so that a restarted server is not met by everyone at once.
    const pause = Math.min(LONGEST_PAUSE, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.open(), pause);
    this.ear.onDrop();
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    clearTimeout(this.silence);
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = undefined;
    this.silence = undefined;
  }
}
