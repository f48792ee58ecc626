import * as z from 'zod';
import { OptionsError } from './errors.ts';

// zod would otherwise probe for `eval`, which the app's content security policy forbids.
z.config({ jitless: true });

/** A schema's first complaint on one line, led by where it is. */
export function firstProblem(error: z.ZodError): string {
  const { path, message } = error.issues[0];
  return path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message;
}

export function parseOptions<Schema extends z.ZodType>(schema: Schema, options: unknown): z.output<Schema> {
  const parsed = schema.safeParse(options);
  if (!parsed.success) throw new OptionsError(`Bad option. ${firstProblem(parsed.error)}`);
  return parsed.data;
}

export function wholeNumber(min: number, max: number): z.ZodInt {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

export function lineOfText(maxLength: number): z.ZodString {
  return z
    .string({ error: 'must be text' })
    .trim()
    .min(1, { error: 'must not be empty' })
    .max(maxLength, { error: `must be at most ${maxLength} characters` })
    .refine((text) => !/[\p{Cc}\u202a-\u202e\u2066-\u2069]/u.test(text), { error: 'must be one line of plain text' });
}
