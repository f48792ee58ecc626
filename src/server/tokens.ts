import { createHmac, hash, randomBytes } from 'node:crypto';

/** The hash of a token, which is all that the server keeps of it. */
export type Holder = string;

const ID_BYTES = 16;

export function newId(): string {
  return randomBytes(ID_BYTES).toString('base64url');
}

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** A token is too long to guess, so a fast hash with no salt protects it. */
export function holderOf(token: string): Holder {
  return hash('sha256', token, 'base64url');
}

/** The same inputs give the same token, so a repeated request can be answered without the token being stored. */
export function derivedToken(secret: string, ...inputs: readonly string[]): string {
  return createHmac('sha256', secret).update(JSON.stringify(inputs)).digest('base64url');
}

export function derivedId(secret: string, purpose: string): string {
  return createHmac('sha256', secret).update(purpose).digest().toString('base64url', 0, ID_BYTES);
}
