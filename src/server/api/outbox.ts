import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { LIMITS } from '../limits.ts';

const WHOLE_TEXT_FRAME = 0x81;

let waiting: Outbox[] = [];

/**
 * A socket's outgoing messages. Writing to sockets is the largest part of a move, so everything that a commit has to
 * say is worked out first and then written in one run, with one write for each socket.
 */
export class Outbox {
  private readonly socket: WebSocket;
  private readonly wire: Socket;
  /** A character for each byte. */
  private frames = '';
  /** A long race's first update may be larger than the limit, and must still be given time to arrive. */
  private longestWrite = 0;

  constructor(socket: WebSocket, wire: Socket) {
    this.socket = socket;
    this.wire = wire;
  }

  send(message: string): void {
    if (!this.frames && waiting.push(this) === 1) process.nextTick(flushAll);
    this.frames += frameOf(message);
  }

  flush(): void {
    const { frames, socket, wire } = this;
    this.frames = '';
    if (!frames || socket.readyState !== socket.OPEN) return;
    this.longestWrite = Math.max(this.longestWrite, frames.length);
    // Someone who has stopped reading is cut off, and gets a fresh start when they return.
    if (wire.writableLength > LIMITS.unsentBytes + this.longestWrite) socket.terminate();
    else wire.write(frames, 'latin1');
  }
}

function flushAll(): void {
  const outboxes = waiting;
  waiting = [];
  for (const outbox of outboxes) outbox.flush();
}

/** RFC 6455, section 5.2. The socket library would write each frame in two pieces, which costs more. */
function frameOf(message: string): string {
  const length = Buffer.byteLength(message);
  const bytes = length === message.length ? message : Buffer.from(message).toString('latin1');
  if (length < 126) return String.fromCharCode(WHOLE_TEXT_FRAME, length) + bytes;
  const [high, low] = [(length >>> 8) & 0xff, length & 0xff];
  if (length < 0x10000) return String.fromCharCode(WHOLE_TEXT_FRAME, 126, high, low) + bytes;
  return (
    String.fromCharCode(WHOLE_TEXT_FRAME, 127, 0, 0, 0, 0, length >>> 24, (length >>> 16) & 0xff, high, low) + bytes
  );
}
