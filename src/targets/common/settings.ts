import { readFileSync } from 'node:fs';
import { packagePath } from '../../support/package-root.ts';

export interface BuildSettings {
  readonly widths: readonly number[];
  readonly compilerFlags: readonly string[];
  readonly linkerFlags: readonly string[];
  /** The versions of the METIS compatibility library to build. */
  readonly metisVersions: readonly number[];
  /** The `scotchyy*` names that old parsers call unsuffixed, though flex and bison have suffixed them. */
  readonly parserNames: readonly string[];
}

export interface Releases {
  readonly condaFallback: string;
  readonly onCondaForge: readonly string[];
  readonly parserNamesMendedIn: string;
}

export const buildSettings = (): BuildSettings => readShipped('build-settings.json');
export const releases = (): Releases => readShipped('releases.json');

// These files ship with the code that reads them, so they need no validation.
function readShipped<Content>(name: string): Content {
  const content = JSON.parse(readFileSync(packagePath('native', name), 'utf8'));
  if (content.format !== 1) throw new Error(`native/${name} has format ${content.format}; this version reads 1.`);
  return content;
}
