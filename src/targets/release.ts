import { compareVersions } from '../support/versions.ts';

export interface Release {
  /** A version on conda-forge, or a tag. */
  readonly name: string;
  /** Its `--target`. */
  readonly spec: string;
  /** The commit of a tag, by which a moved tag is noticed. */
  readonly revision?: string;
}

const STAGES = ['dev', 'a', 'alpha', 'b', 'beta', 'pre', 'rc'];
const NAME = new RegExp(
  `^(?:(?:scotch|release)[-_/]?)?(?:v|(?=\\d+\\.))(\\d+(?:\\.\\d+)*)(?:[-._]?(${STAGES.join('|')})[-._]?(\\d*))?$`,
  'i',
);

export function kindOf(name: string): 'release' | 'pre-release' | 'other' {
  const parts = NAME.exec(name);
  if (!parts) return 'other';
  return parts[2] ? 'pre-release' : 'release';
}

export function versionOf(name: string): string {
  return NAME.exec(name)?.[1] ?? name;
}

/** By number, with each pre-release before its release. Two spellings of one version are equal. */
export function compareReleases(left: string, right: string): number {
  const stageOf = (name: string) => {
    const [, , stage, number] = NAME.exec(name) ?? [];
    return `${stage ? STAGES.indexOf(stage.toLowerCase()) : STAGES.length}.${number || 0}`;
  };
  return compareVersions(versionOf(left), versionOf(right)) || compareVersions(stageOf(left), stageOf(right));
}
