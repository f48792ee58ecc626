// Loads Paddock and boardgame.io, one after the other, with the same tables and the same client, and compares them.
import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { installPeers } from '../peers.js';
import { startBoardgameIo } from './boardgame-io.js';
import { startPaddock } from './paddock.js';

const { values: flags } = parseArgs({
  options: {
    tables: { type: 'string', default: '500' },
    seconds: { type: 'string', default: '8' },
    database: { type: 'string' },
  },
});
const [TABLES, SECONDS] = [Number(flags.tables), Number(flags.seconds)];
const WARM_UP = 1000;
/** Counted and not timed, so that a slower server is measured no less compiled than a faster one. */
const WARMING_MOVES = 8000;

installPeers();

/**
 * Keeps every table moving: flat out, or once in each `interval`. A move is timed until it is acknowledged and all
 * four seats have it, and from when it was due, so that a stall counts against every move that it delays.
 */
async function load(server, tables, { interval, via }) {
  const from = performance.now() + WARM_UP;
  const until = from + SECONDS * 1000;
  const times = [];
  const cpuBefore = sleep(WARM_UP).then(server.cpuMicroseconds);
  const cpuAfter = sleep(WARM_UP + SECONDS * 1000).then(server.cpuMicroseconds);
  await Promise.all(
    tables.map(async (_, at) => {
      let due = performance.now() + (interval ? (interval * at) / tables.length : 0);
      while (due < until) {
        if (interval) await sleep(Math.max(0, due - performance.now()));
        await tables[at].move(via);
        const now = performance.now();
        if (now >= from && (interval || now < until)) times.push(now - due);
        if (tables[at].isOver()) tables[at] = await server.openTable();
        due = interval ? due + interval : performance.now();
      }
    }),
  );
  times.sort((a, b) => a - b);
  const percentile = (share) => Number(times[Math.floor(times.length * share)].toFixed(1));
  return {
    'moves/s': Math.round(times.length / SECONDS),
    'p50 ms': percentile(0.5),
    'p99 ms': percentile(0.99),
    'server CPU µs/move': Math.round(((await cpuAfter) - (await cpuBefore)) / times.length),
  };
}

async function measure(start, loads) {
  const server = await start(flags);
  try {
    const tables = [];
    while (tables.length < TABLES) {
      const batch = Array.from({ length: Math.min(25, TABLES - tables.length) }, server.openTable);
      tables.push(...(await Promise.all(batch)));
    }
    for (let moves = 0; moves < WARMING_MOVES; moves += TABLES) {
      await Promise.all(
        tables.map(async (table, at) => {
          await table.move('socket');
          if (table.isOver()) tables[at] = await server.openTable();
        }),
      );
    }
    for (const [name, how] of Object.entries(loads)) results[name] = await load(server, tables, how);
  } finally {
    await server.stop();
  }
}

const results = {};
console.log(`${TABLES} tables of four sockets, ${SECONDS} s a row, Node ${process.version}`);
console.log(`${cpus().length} x ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)} before the run`);
await measure(startPaddock, {
  'Paddock, flat out': { via: 'socket' },
  'Paddock, flat out, moves by HTTP': { via: 'http' },
  'Paddock, a move a second': { via: 'socket', interval: 1000 },
});
await measure(startBoardgameIo, {
  'boardgame.io, flat out': {},
  'boardgame.io, a move a second': { interval: 1000 },
});
console.table(results);
const [ours, theirs] = [results['Paddock, flat out'], results['boardgame.io, flat out']];
const times = (column, a, b) => (a[column] / b[column]).toFixed(1);
console.log(
  `Paddock, storing every move, made ${times('moves/s', ours, theirs)} times the moves of boardgame.io, storing none. ` +
    `By server CPU time it is ${times('server CPU µs/move', theirs, ours)} times as fast.`,
);
process.exit();
