import { findApt } from './common/programs.ts';
import { defaultRoute } from './source/default-pair.ts';
import type { BuiltSpec, CmakeSpec } from './source/origin.ts';
import { parseSpec, withSanitizers } from './spec.ts';

/** The source that a target is built from with our own flags, if it is. */
export function builtSpecOf(spec: string): BuiltSpec | undefined {
  if (/^(mpi:)?(conda|binding):/.test(spec)) return undefined;
  const parsed = parseSpec(spec);
  if (parsed.kind === 'mpi') return builtSpecOf(parsed.spec);
  if (parsed.kind === 'source') return parsed;
  return parsed.kind === 'default' && findApt() && defaultRoute().kind === 'suffixed' ? parsed : undefined;
}

/** The source that a target is built from, with our flags or by its own CMake files, if it is. */
export function compiledSpecOf(spec: string): BuiltSpec | CmakeSpec | undefined {
  return /^(mpi:)?cmake[[:]/.test(spec) ? (parseSpec(spec.replace(/^mpi:/, '')) as CmakeSpec) : builtSpecOf(spec);
}

/** The same, without the way in which it is built. */
export function sourceSpecOf(spec: string): BuiltSpec | undefined {
  const compiled = compiledSpecOf(spec);
  return compiled?.kind === 'cmake' ? compiled.source : compiled;
}

/** The spec of the sanitizer build of a target, or undefined if it has no source. */
export function sanitizedSpecOf(spec: string): string | undefined {
  return builtSpecOf(spec) && withSanitizers(spec);
}

/** The spec of a target with all mends, or undefined if it has no source. */
export function mendedSpecOf(spec: string): string | undefined {
  const built = builtSpecOf(spec);
  return built && (built.mended ? spec : `mended:${spec}`);
}
