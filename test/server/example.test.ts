import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { useDatabase } from './storage.fixture.ts';
import { Party, SHORT_RACE } from './table.fixture.ts';

const storage = useDatabase('SQLite');

test('the example bot in the manual races to the flag', async () => {
  const server = await storage.serve();
  const party = await Party.at(server, SHORT_RACE, ['open', 'rookie'], 0);
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync('docs/api.md', 'utf8'))!;
  const link = `${server.address}/#/table/${party.id}`;
  const running = promisify(execFile)(process.execPath, ['--input-type=module', '-', link]);
  running.child.stdin!.end(code);
  const { stdout } = await running;
  const { record } = await party.verifiedRecord();
  expect(stdout).toBe(record.result!.winners.includes(0) ? 'Won\n' : 'Lost\n');
});
