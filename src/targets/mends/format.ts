import { readdirSync } from 'node:fs';
import * as v from 'valibot';
import { packagePath } from '../../support/package-root.ts';
import { readJson } from '../../support/read-json.ts';
import { messageOf, UserError } from '../../support/user-error.ts';

export const MEND_FORMAT = 1;

const whole = v.pipe(v.number(), v.integer());
const natural = v.pipe(whole, v.minValue(0));
const oneLine = v.pipe(v.string(), v.regex(/^[^\r\n]*$/));

/** A line of code in a function. The last three are set where the function has equal lines. */
const place = {
  file: v.string(),
  /** Empty outside any function. */
  function: v.string(),
  line: v.string(),
  /** Lines that the function has only once, each with its distance from this one in lines of code. */
  near: v.optional(v.array(v.tuple([whole, v.string()]))),
  nth: v.optional(natural),
  of: v.optional(natural),
};

const edit = v.variant('kind', [
  v.object({
    kind: v.literal('insert'),
    ...place,
    /** How many blank lines and comments to pass, after the line. */
    skip: v.optional(natural),
    /** The line that followed. A tree that has `text` above it has the edit. */
    until: v.optional(v.string()),
    text: v.array(oneLine),
  }),
  v.object({
    kind: v.literal('delete'),
    ...place,
    following: v.array(v.string()),
    /** The lines that meet where these were. */
    leaves: v.array(v.string()),
  }),
  v.object({ kind: v.literal('indent'), ...place, following: v.array(v.string()), by: whole }),
  v.object({
    kind: v.literal('replace'),
    ...place,
    /** The tokens from the first number up to the second, with the spaces around them, give way to the text. */
    spans: v.array(v.tuple([natural, natural, oneLine])),
    /** Takes the place of the comment at the end of the line. */
    comment: v.optional(oneLine),
    becomes: v.string(),
    /** How many lines of the function were like that before. */
    copies: v.optional(natural),
  }),
]);

const stored = v.object({
  format: v.literal(MEND_FORMAT),
  subject: oneLine,
  why: v.string(),
  /** The mends of the defects that stand behind this one. */
  needs: v.optional(v.array(v.string())),
  edits: v.pipe(v.array(edit), v.nonEmpty()),
  /** The names that the new text takes from each function. A release that has renamed one would not compile. */
  uses: v.optional(v.array(v.object({ file: v.string(), function: v.string(), names: v.array(v.string()) }))),
});

export type Edit = v.InferOutput<typeof edit>;
export type Place = Pick<Edit, keyof typeof place>;
export type Mend = v.InferOutput<typeof stored> & { readonly name: string };

export function mendFile(name: string): string {
  return packagePath('native', 'mends', `${name}.json`);
}

/** The defects that have a mend, in the order in which mends are applied. */
export function mendNames(): string[] {
  const files = readdirSync(packagePath('native', 'mends')).filter((file) => file.endsWith('.json'));
  return files.map((file) => file.slice(0, -'.json'.length)).sort();
}

export function readMend(name: string): Mend {
  try {
    return { name, ...v.parse(stored, readJson(mendFile(name), MEND_FORMAT)) };
  } catch (error) {
    throw new UserError(`Cannot read ${mendFile(name)}: ${messageOf(error)}.`, 'Install scotch-check again.');
  }
}

/** Those mends and all that they need, each after what it needs. */
export function readMends(names: readonly string[] = mendNames()): Mend[] {
  const seen = new Set<string>();
  const visit = (name: string): Mend[] => {
    if (seen.has(name)) return [];
    seen.add(name);
    const mend = readMend(name);
    return [...(mend.needs ?? []).flatMap(visit), mend];
  };
  return names.flatMap(visit);
}
