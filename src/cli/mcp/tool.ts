import * as v from 'valibot';
import type { Context } from '../../commands/options.ts';
import type { Confinement } from './confinement.ts';

/** What a tool works with. Its suite has the modules that the input's `properties` names. */
export interface Workplace extends Context {
  readonly within: Confinement;
  readonly store: string;
}

export interface Tool<Input = never, Output = unknown> {
  readonly description: string;
  readonly input: v.GenericSchema<unknown, Input>;
  readonly output: v.GenericSchema<unknown, Output>;
  /** It stores no finding and writes no file outside the cache. */
  readonly readOnly?: true;
  /** The modules that it loads. */
  modules?(input: Input): readonly string[] | undefined;
  work(input: Input, place: Workplace): Promise<NoInfer<Output>> | NoInfer<Output>;
}

export type AnyTool = Tool<unknown>;

export function defineTool<Input, Output>(tool: Tool<Input, Output>): AnyTool {
  return tool as AnyTool;
}

export function described<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.pipe(schema, v.description(description));
}

export function optional<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.exactOptional(described(schema, description));
}

export const text = v.pipe(v.string(), v.minLength(1));
export const texts = v.array(text);

const SPEC =
  'default, debian, conda:7.0.11, source:FOLDER, mended:default, binding:NAME, mpi:SPEC, or the path of a library';

/** The inputs that several tools have. */
export const SHARED = {
  target: optional(text, `What to test: ${SPEC}. Without it, default.`),
  targets: optional(texts, `What to test: ${SPEC}. Without it, default.`),
  only: optional(texts, 'Globs over property ids, such as "ordering/*".'),
  properties: optional(texts, 'JavaScript or TypeScript modules whose exported properties join the built-in ones.'),
  detail: optional(v.boolean(), 'Give the long form.'),
};
