import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { LIMITS } from '../limits.ts';
import { Outbox } from './outbox.ts';

async function connected() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  const heard: string[] = [];
  client.on('message', (data: Buffer) => heard.push(data.toString()));
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  return { outbox: new Outbox(socket, request.socket), socket, client, heard };
}

test('messages of every size and script arrive whole and in order', async () => {
  const { outbox, heard } = await connected();
  const messages = [1, 62, 63, 125, 126, 32_768, 65_535, 65_536].flatMap((length) =>
    ['x', 'ë', '🏁'].map((letter) => letter.repeat(length)),
  );
  for (const message of messages) outbox.send(message);
  await vi.waitFor(() => expect(heard).toHaveLength(messages.length), 60_000);
  expect(heard).toEqual(messages);
});

test('a slow reader is given time for one huge message, and is cut off when more piles up', async () => {
  const { outbox, socket, client } = await connected();
  client.pause();
  function send(bytes: number) {
    outbox.send('x'.repeat(bytes));
    outbox.flush();
    return socket.readyState === socket.OPEN;
  }
  const limit = LIMITS.unsentBytes;
  expect([send(limit * 8), send(1), send(limit), send(1)]).toEqual([true, true, true, false]);
});
