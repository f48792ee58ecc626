import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { connect, countdown, post, SEATS, startServer } from './client.js';

const RACE = { game: 'raceway57', options: { laps: 20 }, seats: SEATS.map(() => 'open') };

/** Drivers who gambled at random would all wreck within a lap, and the load would be mostly the making of tables. */
function anyCareful(legal) {
  const careful = legal.filter(({ redLine, challenge }) => !redLine && challenge === undefined);
  const choices = careful.length > 0 ? careful : legal;
  return choices[Math.floor(Math.random() * choices.length)];
}

/** The real command, playing real races of Raceway 57 with random legal moves. */
export async function startPaddock({ database }) {
  // Beside the project rather than in the temporary folder, which may be in memory, where a flush costs nothing.
  const folder = mkdtempSync(join(import.meta.dirname, '../node_modules/.data-'));
  const storage = database ? ['--database', database] : ['--data', folder];
  const command = new URL('../../dist/cli/main.js', import.meta.url);
  const server = await startServer(command, ['serve', '--port', '0', '--no-rate-limits', '--log', 'warn', ...storage]);

  async function openTable() {
    const table = `${server.address}/api/tables/${(await post(`${server.address}/api/tables`, RACE)).id}`;
    const players = [];
    for (const seat of SEATS) players.push(await post(`${table}/join`, { name: `Player ${seat}` }));
    const messages = countdown();
    const watching = messages.from(SEATS.length);
    for (const player of players) {
      player.socket = await connect(`${table}/live`, (text) => {
        const message = JSON.parse(text);
        if (message.type === 'refused') throw new Error(message.message);
        if (message.turn) player.turn = message.turn;
        if (message.type !== 'connected') messages.tick();
      });
      player.socket.send(JSON.stringify({ type: 'watch', token: player.token }));
    }
    await watching;

    return {
      move(via) {
        const { socket, token, turn } = players.find((player) => player.turn.prompt);
        const { id: prompt, legal } = turn.prompt;
        const action = anyCareful(legal);
        if (via === 'http')
          return Promise.all([messages.from(SEATS.length), post(`${table}/moves`, { prompt, action }, token)]);
        socket.send(JSON.stringify({ type: 'move', ref: 0, prompt, action }));
        return messages.from(SEATS.length + 1);
      },
      isOver() {
        if (players[0].turn.result) for (const { socket } of players) socket.terminate();
        return players[0].turn.result !== undefined;
      },
    };
  }

  return { ...server, openTable, stop: () => server.stop().then(() => rmSync(folder, { recursive: true })) };
}
