import { PaddockError } from '../engine/errors.ts';

export const NOT_FETCHED = 'Part of Paddock could not be loaded. Check your connection, and reload the page.';

/** A part of the app that loads on demand, with words fit to show if it does not arrive. */
export function fetched<Module>(importing: Promise<Module>): Promise<Module> {
  return importing.catch((cause) => {
    console.warn(cause);
    throw new PaddockError(NOT_FETCHED);
  });
}
