import { existsSync } from 'node:fs';
import { isSanitized } from '../model/target.ts';
import { nearestTo } from '../support/nearest.ts';
import { UserError } from '../support/user-error.ts';
import { releases } from './common/settings.ts';
import { WHEELS, type Wheel } from './common/wheels.ts';
import { type BuiltSpec, type CmakeSpec, expandPath, parseOrigin } from './source/origin.ts';

export type Spec =
  | BuiltSpec
  | CmakeSpec
  | { readonly kind: 'system' | 'debian' }
  | { readonly kind: 'conda'; readonly version: string }
  | { readonly kind: 'pypi'; readonly wheel: Wheel; readonly version?: string }
  | { readonly kind: 'binding'; readonly binding: string }
  | { readonly kind: 'mpi'; readonly spec: string }
  | { readonly kind: 'path'; readonly path: string };

const SANITIZE = 'sanitize:';
const MENDED = 'mended:';
/** `mpi:` may come before or after the other prefixes. */
const MPI = /^((?:sanitize:|mended:)*)mpi:/;
const CMAKE = /^cmake(?:\[(.*?)\])?:/s;
const CHOICES =
  'A target is default, system, debian, conda:VERSION, pypi:NAME, source:WHERE, cmake:source:WHERE, mended:SPEC, binding:NAME, mpi:SPEC, or the path of a Scotch library or its folder.';

/** A keyword wins over a folder of the same name, which must be written as `./debian`. */
export function parseSpec(text: string): Spec {
  if (text === 'default' || text === 'system' || text === 'debian') return { kind: text };
  if (text.startsWith('conda:')) return condaSpec(text.slice('conda:'.length));
  if (text.startsWith('pypi:')) return pypiSpec(text.slice('pypi:'.length));
  if (text.startsWith('source:')) return { kind: 'source', origin: parseOrigin(text.slice('source:'.length)) };
  if (CMAKE.test(text)) return cmakeSpec(text);
  if (MPI.test(text)) return { kind: 'mpi', spec: text.replace(MPI, '$1') };
  if (text.startsWith(SANITIZE)) return { ...builtSpec(text, SANITIZE), sanitize: true };
  if (text.startsWith(MENDED)) return { ...builtSpec(text, MENDED), mended: true };
  if (text.startsWith('binding:')) return { kind: 'binding', binding: text.slice('binding:'.length) };
  if (text.trim() === '') throw new UserError('The target is empty.', CHOICES);
  const path = expandPath(text);
  if (existsSync(path)) return { kind: 'path', path };
  const nearest = nearestSpec(text);
  throw new UserError(
    `Unknown target "${text}": there is no such file or folder.`,
    nearest ? `Did you mean ${nearest}?` : CHOICES,
  );
}

/** The spec of the same target, built with AddressSanitizer and UndefinedBehaviorSanitizer. */
export function withSanitizers(spec: string): string {
  if (isSanitized({ spec })) return spec;
  return spec.replace(/^(mpi:)?/, `$1${SANITIZE}`);
}

function builtSpec(text: string, prefix: typeof SANITIZE | typeof MENDED): BuiltSpec {
  const rest = text.slice(prefix.length);
  const parsed = /^(default$|source:|sanitize:|mended:)/.test(rest) ? parseSpec(rest) : undefined;
  if (parsed?.kind === 'default' || parsed?.kind === 'source') return parsed;
  const cannot = prefix === MENDED ? 'be mended' : 'be built with sanitizers';
  throw new UserError(
    `"${rest}" cannot ${cannot}: only default and source:WHERE are built with our own flags.`,
    `${prefix === MENDED ? 'Write' : 'To mix targets, leave --sanitize out and write'} ${prefix}default or ${prefix}source:WHERE.`,
  );
}

function cmakeSpec(text: string): CmakeSpec {
  const [prefix, list = ''] = CMAKE.exec(text)!;
  const rest = text.slice(prefix.length);
  const fix = "Write 'cmake[-DINTSIZE=64 -DTHREADS=OFF]:source:WHERE', or cmake:default. mpi: goes before it.";
  if (!/^(default$|source:)/.test(rest)) throw new UserError(`"${rest}" is no source for CMake to build.`, fix);
  // A backslash keeps a space within a value.
  const options = (list.match(/(?:\\ |\S)+/g) ?? []).map((option) => option.replaceAll('\\ ', ' '));
  const stray = options.find((option) => !/^-D\w+(:\w+)?=/.test(option));
  if (stray) throw new UserError(`"${stray}" is no CMake option of the form -DNAME=VALUE.`, fix);
  return { kind: 'cmake', source: parseSpec(rest) as BuiltSpec, options };
}

function condaSpec(version: string): Spec {
  if (/^\d{1,4}(\.\d{1,4}){0,3}$/.test(version)) return { kind: 'conda', version };
  throw new UserError(`"${version}" is not a Scotch version.`, `Write it as in conda:${releases().condaFallback}.`);
}

function pypiSpec(text: string): Spec {
  const [, name = '', version] = /^(\w+)(?:@(\d[\w.]*))?$/.exec(text) ?? [];
  if (Object.hasOwn(WHEELS, name)) return { kind: 'pypi', wheel: name as Wheel, version };
  throw new UserError(
    `"${text}" is not a package on PyPI that is known to bundle Scotch.`,
    `Write pypi:NAME or pypi:NAME@VERSION, where NAME is ${Object.keys(WHEELS).join(' or ')}.`,
  );
}

function nearestSpec(text: string): string | undefined {
  const version = /\d+(\.\d+)+$/.exec(text)?.[0];
  if (text === version) return `conda:${version}`;
  const word = /^[a-z]*/.exec(text.toLowerCase())![0];
  if (text.includes('/')) return undefined;
  const nearest = nearestTo(word, ['default', 'system', 'debian', 'conda'], 2);
  return nearest === 'conda' ? `conda:${version ?? releases().condaFallback}` : nearest;
}
