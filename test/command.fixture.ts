import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

// A database named in the environment is somebody's own.
const env = { ...process.env, PADDOCK_DATABASE: undefined };

/** A folder that lasts until the end of the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'paddock-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program to its end, whatever its exit code. */
export function run(program: string, args: string[], cwd: string) {
  return new Promise<{ code: unknown; out: string; err: string }>((resolve) => {
    execFile(program, args, { cwd, env, timeout: 240_000 }, (error, out, err) => {
      resolve({ code: error ? (error.code ?? error.signal) : 0, out, err });
    });
  });
}

/** Starts a server on a free port for the rest of the test, and gives the address that it prints. */
export async function startServer(program: string, args: string[], folder: string) {
  const data = mkdtempSync(join(folder, 'data-'));
  const server = spawn(program, [...args, '--port', '0', '--data', data, '--log', 'warn'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(server, 'exit');
  const stop = async () => {
    server.kill();
    return (await exit)[0];
  };
  onTestFinished(stop);
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\/\/\S+/.exec(line)?.[0];
    if (address) return { address, stop };
  }
  throw new Error('The server ended without printing its address.');
}

/** The built page is served, and so is every script and style that it names. */
export async function expectApp(address: string) {
  const page = await fetch(address);
  expect([page.status, page.headers.get('content-type')]).toEqual([200, expect.stringContaining('text/html')]);
  const html = await page.text();
  expect(html).toBe(readFileSync(join(ROOT, 'dist/web/index.html'), 'utf8'));
  const assets = html.match(/assets\/[^"]+/g) ?? [];
  for (const asset of assets)
    expect((await fetch(new URL(asset, address), { method: 'HEAD' })).status, asset).toBe(200);
}
