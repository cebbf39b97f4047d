import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { provideParserTools } from '../apt/parser-tools.ts';
import type { PrivateApt } from '../apt/private-apt.ts';
import { buildPair, CHECK_COMPILER, describePair } from '../build-pair.ts';
import { cached, filesBelow, type Workshop } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import type { Variant } from '../makefile-include.ts';
import { aptInstallCommand, findApt, findProgram, missingBuildPackages, PARSER_TOOLS } from '../programs.ts';
import { findSanitizerRuntime, sanitizerFlags } from '../sanitizer.ts';
import { buildSettings, releases } from '../settings.ts';
import type { ObtainOptions, Supply } from '../supply.ts';
import { checkOut } from './git.ts';
import type { Origin } from './origin.ts';
import { digestOf, type Snapshot, takeSnapshot } from './snapshot.ts';
import { unpack } from './tarball.ts';

export type Manner = Omit<Variant, 'suffixed'>;

const SUFFIX_FAILURE = 'suffixed-build.log';

/** A pair built from the user's source: suffixed, or unsuffixed with the reason why. */
export async function obtainSource(origin: Origin, manner: Manner, options: ObtainOptions) {
  const name = origin.kind === 'git' ? `${origin.repository}#${origin.ref}` : origin.path;
  const folder =
    origin.kind === 'git'
      ? await checkOut(origin, name, options)
      : origin.kind === 'tarball'
        ? await unpack(origin.path, options)
        : origin.path;
  return obtainBuildOf(takeSnapshot(folder, name), name, manner, options);
}

export async function obtainBuildOf(
  source: Snapshot,
  name: string,
  manner: Manner,
  options: ObtainOptions,
): Promise<Omit<Supply, 'spec'>> {
  const { sanitize, mpicc } = manner;
  const settings = [
    buildSettings(),
    releases().parserNamesMendedIn,
    sanitize && sanitizerFlags(),
    ...(mpicc ? [realpathSync(mpicc), mpicc] : []),
  ];
  const sanitizer = sanitize ? await findSanitizerRuntime() : undefined;
  const entry = entryName(`build-${source.version}`, digestOf(source), settings, sanitizer);
  const folder = await cached(entry, options, (workshop) => buildSource(workshop, source, name, manner));
  return describeBuild(folder, name, sanitizer, options);
}

/** What `buildSource` left in `folder`. */
export async function describeBuild(
  folder: string,
  name: string,
  sanitizer: string | undefined,
  options: ObtainOptions,
): Promise<Omit<Supply, 'spec'>> {
  const log = join(folder, SUFFIX_FAILURE);
  const suffixFailure = existsSync(log) ? readFileSync(log, 'utf8') : '';
  const { libraries, notes } = await describePair(folder, { suffixFailure, ...(sanitizer && { sanitizer }) }, options);
  const fallback = `${name} does not build with a suffix (see abi/suffixed-build), so its pair is unsuffixed.`;
  return { libraries, notes: suffixFailure ? [fallback, ...notes] : notes };
}

export async function buildSource(
  workshop: Workshop,
  source: Snapshot,
  name: string,
  manner: Manner,
  apt?: PrivateApt,
): Promise<string[]> {
  const missing = [
    ...missingBuildPackages().filter((tool) => tool === 'gcc' || tool === 'make'),
    ...(findApt() ? [] : PARSER_TOOLS.filter((tool) => !findProgram(tool))),
  ];
  if (missing.length > 0)
    throw new UserError(`${name} cannot be built without ${missing.join(', ')}.`, `Run: ${aptInstallCommand(missing)}`);
  const env = await provideParserTools(workshop, apt);
  const suffixFailure = await buildPair(workshop, source, { suffixed: true, ...manner, env });
  if (suffixFailure === undefined) return filesBelow(workshop.output);
  for (const made of readdirSync(workshop.output)) await rm(join(workshop.output, made), { recursive: true });
  const failure = await buildPair(workshop, source, { suffixed: false, ...manner, env });
  if (failure !== undefined) {
    throw new UserError(
      `${name} does not build, with or without a suffix:\n${failure.replace(/^/gm, '  ')}`,
      `Mend the source, or build it yourself and give the path of the library. ${CHECK_COMPILER}`,
    );
  }
  await writeFile(join(workshop.output, SUFFIX_FAILURE), suffixFailure);
  return filesBelow(workshop.output);
}
