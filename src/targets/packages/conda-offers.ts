import { UserError } from '../../support/user-error.ts';
import { compareVersions } from '../../support/versions.ts';

export interface CondaBuild {
  readonly version: string;
  readonly build: string;
}

export interface Offer {
  readonly width: number;
  /** Follows a package's name to select this build. */
  readonly constraint: string;
}

/** The widths in which `version` is offered. */
export function offersOf(version: string, builds: readonly CondaBuild[], name = 'Scotch'): Offer[] {
  const names = builds.filter((build) => build.version === version).map(({ build }) => build);
  if (names.length === 0) {
    const versions = [...new Set(builds.map((build) => build.version))].sort(compareVersions);
    throw new UserError(
      `conda-forge has no ${name} ${version} for this machine.`,
      versions.length > 0 ? `Use conda:VERSION with one of ${versions.join(', ')}.` : 'Use another kind of target.',
    );
  }
  const widths = [32, 64].filter((width) => names.some((name) => name.startsWith(`int${width}_`)));
  // Before build strings named a width, there was only the 32-bit build.
  if (widths.length === 0) return [{ width: 32, constraint: `==${version}` }];
  return widths.map((width) => ({ width, constraint: `=${version}=int${width}_*` }));
}

/** Reads the output of `search --json`, which mamba and conda shape differently. */
export function parseSearch(output: string): CondaBuild[] {
  try {
    const answer = JSON.parse(output);
    const builds: CondaBuild[] = answer.result?.pkgs ?? answer.libscotch ?? answer.libptscotch ?? answer.scotch;
    return builds.map(({ version, build }) => ({ version: String(version), build: String(build) }));
  } catch {
    throw new UserError(
      `The conda client's answer to a search is not a list of packages: ${output.slice(0, 200)}`,
      'Update the client, or install micromamba.',
    );
  }
}
