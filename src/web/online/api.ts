import { PaddockError } from '../../engine/errors.ts';
import type { Problem } from '../../server/protocol.ts';

const GIVE_UP_AFTER = 20_000;

/** Relative to the page, so that Paddock works under any path behind a proxy. */
export function apiAddress(path: string): URL {
  return new URL(`api/${path}`, document.baseURI);
}

/** Rejects with a message that is fit to show. */
export async function call<Answer>(method: string, path: string, token?: string, body?: object): Promise<Answer> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(apiAddress(path), {
      method,
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(GIVE_UP_AFTER),
    });
    answer = await response.json();
  } catch {
    throw new PaddockError('The server cannot be reached. Check your connection and try again.');
  }
  if (!response.ok) throw new PaddockError((answer as Problem).message);
  return answer as Answer;
}
