import { basename } from 'node:path';
import { compareVersions } from '../../support/versions.ts';
import { findCompiler } from '../common/programs.ts';
import { buildSettings, releases } from '../common/settings.ts';
import { probeFlags, probeObjectOf } from '../coverage/probes.ts';
import { sanitizerFlags } from './sanitizer.ts';

export interface BuildConfig {
  readonly suffixed: boolean;
  readonly sanitize: boolean;
  /** Only this width is built, with a probe in each basic block. */
  readonly probed?: number | undefined;
  /** MPI's compiler, if PT-Scotch is to be built too. */
  readonly mpicc?: string | undefined;
}

/** The `Makefile.inc` of one width. It sets every variable that upstream's own samples have set, in any release. */
export function makefileInclude(
  version: string,
  width: number,
  config: BuildConfig = { suffixed: true, sanitize: false },
) {
  const { linkerFlags, parserNames } = buildSettings();
  const suffix = config.suffixed ? `_${width}` : '';
  const isMisnamed = config.suffixed && compareVersions(version, releases().parserNamesMendedIn) < 0;
  const renames = isMisnamed ? parserNames.map((name) => `-Dscotchyy${name}=scotchyy${suffix}${name}`) : [];
  const compiler = basename(findCompiler() ?? 'cc');
  const probe = config.probed ? [probeObjectOf('scotch')] : [];
  const variables = {
    EXE: '',
    LIB: '.so',
    OBJ: '.o',
    AR: compiler,
    ARFLAGS: linkingFlagsFor('scotch', config),
    CCS: compiler,
    CCD: compiler,
    CFLAGS: [...compilerFlagsFor(width, config), ...renames].join(' '),
    CCDFLAGS: compilerFlagsFor(width, { ...config, sanitize: false, probed: undefined }).join(' '),
    CLIBFLAGS: '-fPIC',
    LDFLAGS: [...probe, ...linkerFlags].join(' '),
    FLEX: 'flex',
    BISON: 'bison',
    // Before 7.0.0 the makefile leaves the prefix, and the suffix in it, to these two.
    LEX: `flex -Pscotchyy${suffix} -olex.yy.c`,
    YACC: `bison -pscotchyy${suffix} -y -b y`,
    CAT: 'cat',
    CP: 'cp',
    LN: 'ln',
    MKDIR: 'mkdir -p',
    MV: 'mv',
    RANLIB: 'true',
    SCOTCH_NAME_SUFFIX: suffix,
  };
  return Object.entries(variables)
    .map(([name, value]) => `${name} = ${value}\n`)
    .join('');
}

export function compilerFlagsFor(width: number, { suffixed, sanitize, probed }: BuildConfig): string[] {
  const flags = buildSettings().compilerFlags.filter((flag) => suffixed || flag !== '-DSCOTCH_RENAME_ALL');
  return [...flags, `-DINTSIZE${width}`, ...(sanitize ? sanitizerFlags() : []), ...(probed ? probeFlags() : [])];
}

/** What `AR` is given to link a library. */
export function linkingFlagsFor(library: string, { sanitize, probed }: BuildConfig): string {
  const probe = probed ? [probeObjectOf(library)] : [];
  return [...(sanitize ? sanitizerFlags() : []), ...probe, ...buildSettings().linkerFlags, '-shared -o'].join(' ');
}

/** What upstream's makefile of libscotch adds to the flags. */
export function suffixFlagsFor(width: number, { suffixed }: BuildConfig): string[] {
  return suffixed ? [`-DSCOTCH_NAME_SUFFIX=_${width}`] : [];
}
