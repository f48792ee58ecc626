import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const IS_SOAK = process.env.PADDOCK_SOAK !== undefined;

export interface Answer {
  status: number;
  body: any;
  headers: Headers;
}

/** A real `paddock serve`, from the build. */
export class Server {
  address = '';
  /** Everything it has printed and logged, over all its lives. */
  output = '';
  private readonly flags: string[];
  private process!: ChildProcess;

  constructor(...flags: string[]) {
    this.flags = flags;
  }

  async start(port = 0) {
    const child = spawn(process.execPath, ['dist/cli/main.js', 'serve', '--port', String(port), ...this.flags]);
    this.process = child;
    child.stderr.on('data', (text) => (this.output += text));
    await new Promise((resolve, reject) => {
      child.once('close', () => reject(new Error(this.output)));
      createInterface(child.stdout).on('line', (line) => {
        this.output += `${line}\n`;
        this.address = /running at (\S+)/.exec(line)?.[1] ?? this.address;
        if (line.startsWith('Online tables')) resolve(undefined);
      });
    });
    return this;
  }

  /** Resolves with the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    if (this.process.kill(signal)) await once(this.process, 'close');
    return this.process.exitCode;
  }

  async call(method: string, path: string, token?: string, body?: unknown, headers = {}): Promise<Answer> {
    const response = await fetch(`${this.address}/api/${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json(), headers: response.headers };
  }

  /** The body of a call that must succeed. */
  async ok(...call: Parameters<Server['call']>) {
    const { status, body } = await this.call(...call);
    if (status !== 200) throw new Error(`${call[0]} ${call[1]} answered ${status}: ${body.message}`);
    return body;
  }
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'paddock-'));
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}
