import { access, constants, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { messageOf, PaddockError } from '../engine/errors.ts';

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export function wholeNumberArgument(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== '' && Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** A blank one, as an unset shell variable gives, would open the server to every network. */
export function addressArgument(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be blank.');
  return text;
}

export function repeatable(value: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}

export async function readText(path: string, maxBytes: number): Promise<string> {
  try {
    if ((await stat(path)).size > maxBytes) throw new Error(`it is over ${maxBytes / 1e6} MB`);
    return new TextDecoder().decode(await readFile(path));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new PaddockError(`Cannot read "${path}": ${FILE_PROBLEMS[code] ?? messageOf(error)}.`);
  }
}

export async function readJson(path: string, maxBytes: number): Promise<unknown> {
  const text = await readText(path, maxBytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new PaddockError(`"${path}" is not valid JSON: ${messageOf(error)}`);
  }
}

function cannotWrite(path: string, error: unknown): never {
  const { code = '' } = error as NodeJS.ErrnoException;
  const cause = code === 'ENOENT' ? 'there is no such folder' : (FILE_PROBLEMS[code] ?? messageOf(error));
  throw new PaddockError(`Cannot write "${path}": ${cause}.`);
}

export function checkWritable(path: string): Promise<void> {
  return access(dirname(path), constants.W_OK).catch((error) => cannotWrite(path, error));
}

export function writeText(path: string, text: string): Promise<void> {
  return writeFile(path, text).catch((error) => cannotWrite(path, error));
}
