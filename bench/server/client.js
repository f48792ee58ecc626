// What the two loads share: a server in a process of its own, and the lightest clients that will do.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';

export const SEATS = [0, 1, 2, 3];
const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000 });

export async function startServer(script, flags = []) {
  const child = fork(script, flags, {
    execArgv: ['--import', new URL('cpu-probe.js', import.meta.url).href],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const [line] = await once(createInterface(child.stdout), 'line');
  return {
    address: /http:\S+/.exec(line)[0],
    async cpuMicroseconds() {
      child.send('cpu');
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}

export function post(url, body, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  return new Promise((resolve, reject) => {
    const sent = request(url, { method: 'POST', agent, headers }, (response) => {
      let text = '';
      response.on('data', (chunk) => (text += chunk));
      response.on('end', () => (response.statusCode === 200 ? resolve(JSON.parse(text)) : reject(new Error(text))));
    });
    sent.on('error', reject).end(JSON.stringify(body));
  });
}

export async function connect(url, hear) {
  const socket = new WebSocket(url.replace('http', 'ws'), { perMessageDeflate: false });
  socket.on('message', (/** @type {Buffer} */ data) => hear(data.toString(), socket)).on('error', () => undefined);
  await once(socket, 'open');
  return socket;
}

/** Waits for a number of messages. */
export function countdown() {
  let left = 0;
  let done;
  return {
    from(count) {
      left = count;
      return new Promise((resolve) => (done = resolve));
    },
    tick() {
      if (--left === 0) done();
    },
  };
}
