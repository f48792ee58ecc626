import * as z from 'zod';
import { wholeNumber } from '../../engine/parse.ts';
import { type Condition, type Effect, LIMITS, OUTCOMES, STATS, TAGS } from './card-types.ts';

export const MAX_DESIGNS = 1000;
const MAX_EFFECTS = 6;

const stat = z.enum(STATS);
const tag = z.enum(TAGS);
const change = wholeNumber(-9, 9);

const when = z
  .discriminatedUnion('is', [
    z.strictObject({ is: z.literal('tag'), tag }),
    z.strictObject({ is: z.literal('highest'), stat }),
    z.strictObject({ is: z.literal('another'), stat, atLeast: wholeNumber(1, 9) }),
    z.strictObject({ is: z.enum(OUTCOMES) }),
  ])
  .optional();

const effect = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('total'), stat, amount: change, when }),
  z.strictObject({ kind: z.literal('requirement'), stat: z.enum([...STATS, 'all', 'missed']), amount: change, when }),
  z.strictObject({ kind: z.literal('tag'), tag, when }),
  z.strictObject({ kind: z.literal('momentum'), amount: change, when }),
  z.strictObject({ kind: z.enum(['repair', 'fault', 'free', 'shave']), amount: wholeNumber(1, 9), when }),
  z.strictObject({ kind: z.literal('ignore'), stat, when }),
  z.strictObject({ kind: z.literal('limit'), limit: z.enum(LIMITS), amount: wholeNumber(0, 5), when }),
]);

type Kind = Effect['kind'];
const ONE_OFF: readonly Kind[] = ['momentum', 'repair', 'fault'];
const KINDS_ON = {
  'a Crew card': [...ONE_OFF, 'total', 'ignore', 'free', 'shave'],
  'an Event': [...ONE_OFF, 'total', 'requirement', 'tag', 'limit'],
  'a Fault': ['total', 'requirement', 'limit'],
  'a bonus': ONE_OFF,
  'a penalty': [...ONE_OFF, 'requirement'],
} satisfies Record<string, readonly Kind[]>;
type Place = keyof typeof KINDS_ON;

function canDependOn(kind: Kind, { is }: Condition, place: Place): boolean {
  if (kind === 'tag' || kind === 'limit') return false;
  if (is === 'another') return place === 'a Crew card';
  return is === 'tag' || is === 'highest' || ONE_OFF.includes(kind);
}

/** Why the rules could not carry this effect out here, if they could not. */
function misfit(given: Effect, place: Place): string | undefined {
  const kinds: readonly Kind[] = KINDS_ON[place];
  if (!kinds.includes(given.kind)) return `"${given.kind}" cannot go on ${place}, which takes ${kinds.join(', ')}`;
  if (given.kind === 'requirement' && given.stat === 'missed' && place !== 'a penalty') {
    return 'only a penalty can change a missed requirement';
  }
  if (given.when && !canDependOn(given.kind, given.when, place)) {
    return `"${given.kind}" on ${place} cannot depend on "${given.when.is}"`;
  }
  return undefined;
}

function effectsOn(place: Place): z.ZodType<Effect[]> {
  const fitting = effect.superRefine((given, context) => {
    const message = misfit(given, place);
    if (message) context.addIssue({ code: 'custom', message });
  });
  return z.array(fitting).max(MAX_EFFECTS).default([]);
}

const design = { name: z.string().trim().min(1).max(60), copies: wholeNumber(0, 20).default(1) };
const printed = (value: z.ZodInt): Record<(typeof STATS)[number], z.ZodInt> => ({
  speed: value,
  control: value,
  grip: value,
});

const stage = z.strictObject({
  ...design,
  ...printed(wholeNumber(0, 20)),
  tags: z.array(tag).max(TAGS.length).default([]),
  bonus: effectsOn('a bonus'),
  penalty: effectsOn('a penalty'),
});
const crew = z.strictObject({ ...design, ...printed(change), tag: tag.optional(), effects: effectsOn('a Crew card') });

export const cardsSchema = z.strictObject({
  stages: z.array(stage).max(MAX_DESIGNS),
  crew: z.array(crew).max(MAX_DESIGNS),
  events: z.array(z.strictObject({ ...design, effects: effectsOn('an Event') })).max(MAX_DESIGNS),
  faults: z.array(z.strictObject({ ...design, effects: effectsOn('a Fault') })).max(MAX_DESIGNS),
});
