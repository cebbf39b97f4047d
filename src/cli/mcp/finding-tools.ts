import * as v from 'valibot';
import { emit } from '../../commands/emit.ts';
import { patch } from '../../commands/patch.ts';
import { writeWhole } from '../../support/write-file.ts';
import { findingInput } from './search-tools.ts';
import { defineTool, described, optional, text, texts, type Workplace } from './tool.ts';

/** A longer text is only written to a file. */
const MOST_CHARACTERS = 100_000;

const output = optional(text, 'Write it to this file, and do not give it.');
const delivered = v.object({ text: v.optional(v.string()), file: v.optional(v.string()), notes: v.array(v.string()) });

export const reproducer = defineTool({
  description:
    "A finding as a standalone program in C, Fortran or its binding's language, as a bug report, or as a graph or replay file.",
  input: v.strictObject({
    ...findingInput,
    format: optional(
      v.picklist(['c', 'fortran', 'binding', 'md', 'grf', 'json']),
      'By default, c. md is the bug report.',
    ),
    output,
  }),
  output: delivered,
  modules: ({ properties }) => properties,
  async work({ seed, targets, format = 'c', output: file }, place) {
    const { within, store } = place;
    const options = { targets: targets?.map((spec) => within.target(spec)), store };
    return deliver(await emit(within.seed(seed), format, options, place), [], file, place);
  },
});

export const patchOfDefects = defineTool({
  description: 'The mends of known defects, as a diff against a source. A new finding has none.',
  input: v.strictObject({
    defects: described(texts, 'Their names.'),
    target: optional(text, 'source:FOLDER, or default.'),
    output,
  }),
  output: delivered,
  async work({ defects, target, output: file }, place) {
    const { content, notes } = await patch(defects, { target: target && place.within.target(target) }, place);
    return deliver(content, notes, file, place);
  },
});

function deliver(content: string | Buffer, notes: readonly string[], given: string | undefined, { within }: Workplace) {
  if (given === undefined && content.length <= MOST_CHARACTERS) return { text: content.toString(), notes: [...notes] };
  if (given === undefined)
    return { notes: [...notes, `It has ${content.length} characters. Give "output", a file to write it to.`] };
  const file = within.path(given);
  writeWhole(file, content);
  return { file, notes: [...notes] };
}
