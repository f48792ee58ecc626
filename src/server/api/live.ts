import type { FastifyRequest } from 'fastify';
import type { RawData, WebSocket } from 'ws';
import { messageOf } from '../../engine/errors.ts';
import { firstProblem } from '../../engine/parse.ts';
import { LIMITS } from '../limits.ts';
import { type ClientMessage, clientMessage, type ServerMessage } from '../protocol.ts';
import { problemOf, Refusal } from '../refusal.ts';
import { play } from '../tables/playing.ts';
import type { Rooms } from '../tables/rooms.ts';
import { Watcher } from '../tables/watcher.ts';
import { holderOf } from '../tokens.ts';
import { type Api, type Services, tableParams } from './calls.ts';
import { Outbox } from './outbox.ts';

const HEARTBEAT_EVERY = 20_000;
const POLICY_VIOLATION = 1008;

/** The WebSocket of each table. */
export function liveRoute(api: Api, { rooms }: Services, { hasRateLimits }: { hasRateLimits: boolean }): void {
  const connections = new Set<Connection>();
  const openFrom = new Map<string, number>();
  const heartbeat = setInterval(() => {
    for (const connection of connections) connection.checkPulse();
  }, HEARTBEAT_EVERY).unref();
  api.addHook('onClose', async () => clearInterval(heartbeat));

  api.route<{ Params: { id: string } }>({
    method: 'GET',
    url: '/tables/:id/live',
    schema: { hide: true, params: tableParams },
    async preHandler({ ip }) {
      if (hasRateLimits && (openFrom.get(ip) ?? 0) >= LIMITS.socketsFromAnAddress) {
        throw new Refusal('too-fast', `At most ${LIMITS.socketsFromAnAddress} sockets may be open from one address.`);
      }
    },
    handler() {
      throw new Refusal('malformed', 'This address takes a WebSocket. A proxy in front must pass the upgrade on.');
    },
    wsHandler(socket, request) {
      const { ip } = request;
      const connection = new Connection(socket, request, rooms, hasRateLimits ? LIMITS.requestsIn10Seconds : Infinity);
      connections.add(connection);
      openFrom.set(ip, (openFrom.get(ip) ?? 0) + 1);
      socket.once('close', () => {
        connections.delete(connection);
        const left = (openFrom.get(ip) ?? 1) - 1;
        if (left > 0) openFrom.set(ip, left);
        else openFrom.delete(ip);
      });
    },
  });
}

class Connection {
  private readonly socket: WebSocket;
  private readonly request: FastifyRequest<{ Params: { id: string } }>;
  private readonly rooms: Rooms;
  private readonly messagesAllowed: number;
  private readonly outbox: Outbox;
  private watcher?: Watcher;
  private hasPulse = true;
  private messages = 0;
  private countedSince = 0;

  constructor(socket: WebSocket, request: Connection['request'], rooms: Rooms, messagesAllowed: number) {
    this.socket = socket;
    this.request = request;
    this.rooms = rooms;
    this.outbox = new Outbox(socket, request.raw.socket);
    this.messagesAllowed = messagesAllowed;
    socket.on('message', (data) => void this.receive(data));
    socket.on('pong', () => (this.hasPulse = true));
  }

  checkPulse(): void {
    if (!this.hasPulse) return this.socket.terminate();
    this.hasPulse = false;
    this.socket.ping();
  }

  private send(message: ServerMessage): void {
    this.outbox.send(JSON.stringify(message));
  }

  private async receive(data: RawData): Promise<void> {
    if (this.socket.readyState !== this.socket.OPEN) return;
    let message: ClientMessage | undefined;
    try {
      this.countMessage();
      message = parse(data);
      if (message.type === 'ping') this.send({ type: 'pong' });
      else if (message.type === 'watch') await this.watch(message.token);
      else this.send({ type: 'stored', ref: message.ref, moves: (await this.move(message)).moves });
    } catch (error) {
      const problem = problemOf(error);
      if (problem.reason === 'fault') this.request.log.error({ cause: messageOf(error) }, 'a message caused a fault');
      const ref = message?.type === 'move' ? message.ref : undefined;
      this.send({ type: 'refused', ref, ...problem });
      if (ref !== undefined) return;
      this.outbox.flush();
      this.socket.close(POLICY_VIOLATION, problem.reason);
    }
  }

  private countMessage(): void {
    const now = Date.now();
    if (now - this.countedSince > 10_000) [this.countedSince, this.messages] = [now, 0];
    if (++this.messages > this.messagesAllowed) {
      throw new Refusal('too-fast', `A socket may send ${this.messagesAllowed} messages in 10 seconds.`);
    }
  }

  /** The token comes in a message because addresses end up in proxies' logs. One with no seat yet watches until it has. */
  private async watch(token: string | undefined): Promise<void> {
    if (this.watcher) throw new Refusal('malformed', 'This socket is already watching.');
    this.watcher = new Watcher(token && holderOf(token), (message) => this.outbox.send(message));
    const stop = await this.rooms.watch(this.request.params.id, this.watcher);
    if (this.socket.readyState === this.socket.CLOSED) stop();
    else this.socket.once('close', stop);
  }

  private move({ prompt, action }: Extract<ClientMessage, { type: 'move' }>): Promise<{ moves: number }> {
    const caller = this.watcher?.caller;
    return this.rooms.at(this.request.params.id).change((sitting) => play(sitting, caller, prompt, action));
  }
}

function parse(data: RawData): ClientMessage {
  let json: unknown;
  try {
    json = JSON.parse((data as Buffer).toString());
  } catch {
    throw new Refusal('malformed', 'A message must be JSON.');
  }
  const parsed = clientMessage.safeParse(json);
  if (!parsed.success) throw new Refusal('malformed', `Bad message. ${firstProblem(parsed.error)}`);
  return parsed.data;
}
