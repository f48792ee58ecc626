import { execFile, spawnSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';
const isRoot = process.getuid?.() === 0;

/** The folder of PostgreSQL's server programs: Debian's newest, else one on PATH. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  return folders.find((folder) => existsSync(join(folder, 'initdb')) && existsSync(join(folder, 'pg_ctl')));
}

/** Finds PostgreSQL, or installs it with apt when root. */
export function obtainPostgres() {
  if (!findPostgres() && isRoot) {
    const command = 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql';
    spawnSync(command, { shell: true, stdio: 'inherit' });
  }
  return findPostgres();
}

/** Starts a throwaway PostgreSQL that listens only on a socket in its own folder. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'paddock-pg-'));
  // PostgreSQL refuses to run as root, so root runs it as nobody.
  const user = isRoot ? { uid: 65_534, gid: 65_534 } : {};
  if (isRoot) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(findPostgres(), program), ['-D', join(folder, 'data'), ...args], { cwd: folder, ...user });
  const start = () => run('pg_ctl', '-w', '-l', 'log', '-o', `-c listen_addresses= -k ${folder} -p 5432`, 'start');
  const crash = () => run('pg_ctl', '-w', '-m', 'immediate', 'stop');

  await run('initdb', '-U', 'paddock', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  return {
    url: `postgres://paddock@localhost:5432/postgres?host=${folder}`,
    start,
    crash,
    async remove() {
      await crash().finally(() => rmSync(folder, { recursive: true, force: true }));
    },
  };
}
