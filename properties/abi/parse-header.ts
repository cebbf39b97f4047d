/** What a `scotch.h` or `ptscotch.h` declares. Names and types are given without the build's suffix. */
export interface Header {
  readonly suffix: string;
  /** Such as `7.0.3`. */
  readonly version: string | undefined;
  /** Of a `SCOTCH_Num`, in bits. */
  readonly width: number | undefined;
  /** Of a `SCOTCH_Idx`. */
  readonly indexWidth: number | undefined;
  /** The bytes in each opaque structure, by a name such as `SCOTCH_Graph`. */
  readonly structures: ReadonlyMap<string, number>;
  readonly routines: readonly Prototype[];
}

/** Types have no `const` and no spaces around a star: `SCOTCH_Num**`. */
export interface Prototype {
  readonly name: string;
  /** The name as it is declared, which is what a program links to. */
  readonly symbol: string;
  readonly returns: string;
  readonly parameters: readonly string[];
}

/** They are declared here, but come from `libscotcherr` or from the application. */
export const ERROR_ROUTINE = /^SCOTCH_error(Prog|Print|PrintW)(?![A-Za-z])/;

const WIDTHS = new Map([
  ...['int', 'int32_t'].map((type) => [type, 32] as const),
  ...['long', 'long long', 'int64_t'].map((type) => [type, 64] as const),
]);

/** Reads the plain C that Scotch's build generates. It runs no preprocessor, and leaves out what it cannot read. */
export function parseHeader(text: string): Header {
  const code = withoutComments(text);
  const suffix = /\bSCOTCH_d?graphInit(\w*)/.exec(code)?.[1] ?? '';
  const bare = (name: string) => (suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name);
  const typeOf = (declaration: string) => plainType(declaration.replace(/\bSCOTCH_\w+/g, bare));
  const version = ['VERSION', 'RELEASE', 'PATCHLEVEL'].map(
    (part) => new RegExp(`#\\s*define\\s+SCOTCH_${part}(?:${suffix})?\\s+(\\d+)`).exec(code)?.[1],
  );
  const statements = code.replace(/^[ \t]*#(.*\\\n)*.*/gm, '').replace(/\s+/g, ' ');
  const structures = statements.matchAll(/\{ ?double dummy ?\[(\d+)\]; ?\} ?(SCOTCH_\w+)/g);
  const prototypes = statements
    .split(/[;{}]/)
    .map((statement) => /^([\w *]+?)\b(SCOTCH_[a-z]\w*) ?\((.*)\) ?$/.exec(statement));
  const widthOf = (type: string) =>
    WIDTHS.get(new RegExp(`typedef ([\\w ]+) SCOTCH_${type}(?:${suffix})? ?;`).exec(statements)?.[1] ?? '');
  return {
    suffix,
    version: version.every(Boolean) ? version.join('.') : undefined,
    width: widthOf('Num'),
    indexWidth: widthOf('Idx'),
    structures: new Map([...structures].map(([, doubles, name]) => [bare(name!), 8 * Number(doubles)])),
    routines: prototypes
      .filter((match) => match !== null)
      .map(([, returns, symbol, parameters]) => ({
        name: bare(symbol!),
        symbol: symbol!,
        returns: typeOf(returns!),
        parameters: parameters!
          .split(',')
          .map(typeOf)
          .filter((type) => type !== 'void' && type !== ''),
      })),
  };
}

export function withoutComments(text: string): string {
  return text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ' ');
}

/** Drops qualifiers, and the parameter's name if it has one. */
function plainType(declaration: string): string {
  const words = declaration.replace(/\b(const|extern|restrict)\b/g, '').match(/\w+|\*|\.\.\./g) ?? [];
  const named = words.length > 1 && !/^(\*|char|int|long|short|double)$/.test(words.at(-1)!);
  return (named ? words.slice(0, -1) : words).join(' ').replaceAll(' *', '*');
}
