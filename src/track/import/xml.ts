import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { messageOf, TrackError } from '../../engine/errors.ts';
import { MAX_NESTING, tooDeep } from './pieces.ts';

/** Entities that the file defines for itself are left as they are written, never expanded. */
export function rootOf(text: string): XmlElement {
  try {
    const { root } = parseXml(text, { ignoreUndefinedEntities: true });
    if (root) return root;
    throw new Error('it has no element');
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    throw new TrackError(`The file is not valid XML: ${messageOf(error).split('\n')[0]}.`);
  }
}

/** Without its namespace's prefix. */
export function tagOf({ name }: XmlElement): string {
  return name.slice(name.indexOf(':') + 1);
}

export function childrenOf(element: XmlElement, tag?: string): XmlElement[] {
  return element.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (tag === undefined || tagOf(child) === tag),
  );
}

export function checkDepth(depth: number): void {
  if (depth > MAX_NESTING) throw tooDeep();
}
