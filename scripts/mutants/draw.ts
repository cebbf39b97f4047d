import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xorshift128plus } from 'pure-rand/generator/xorshift128plus';

/** A token that can be changed. Lines and columns count from 1. */
export interface Site {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly token: string;
}

export interface Mutant extends Site {
  readonly replacement: string;
}

/** Each token's changes. */
const CHANGES = new Map(
  Object.entries({
    '<': '<= >',
    '<=': '< >=',
    '>': '>= <',
    '>=': '> <=',
    '==': '!=',
    '!=': '==',
    '&&': '||',
    '||': '&&',
    '++': '--',
    '--': '++',
    '+': '-',
    '-': '+',
    '*': '/',
    '/': '*',
    '%': '/',
    '+=': '-=',
    '-=': '+=',
    '*=': '/=',
    '/=': '*=',
    '<<': '>>',
    '>>': '<<',
    '<<=': '>>=',
    '>>=': '<<=',
    '&': '|',
    '|': '&',
    '^': '|',
    '&=': '|=',
    '|=': '&=',
    '^=': '|=',
    MIN: 'MAX',
    MAX: 'MIN',
    break: 'continue',
    continue: 'break',
  }).map(([token, changes]) => [token, changes.split(' ')]),
);

const COMMENT = String.raw`/\*[^]*?\*/|//(?:\\\r?\n|.)*`;
const LITERAL = String.raw`"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'`;
const DIRECTIVE = String.raw`#(?:${COMMENT}|${LITERAL}|\\\r?\n|.)*`;
const TOKEN = String.raw`\.?\d(?:[eEpP][+-]|[\w.])*|\w+|->|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S`;
const LEXER = new RegExp(`(${COMMENT}|${DIRECTIVE})|${LITERAL}|${TOKEN}`, 'g');

/** Every site on these lines of a C file. */
export function sitesIn(file: string, text: string, lines: ReadonlySet<number>): Site[] {
  const tokens = [...text.matchAll(LEXER)].filter((match) => match[1] === undefined);
  const sites: Site[] = [];
  let line = 1;
  let start = 0;
  for (const [at, { 0: token, index }] of tokens.entries()) {
    for (let end = text.indexOf('\n', start); end >= 0 && end < index; end = text.indexOf('\n', start)) {
      line++;
      start = end + 1;
    }
    if (!lines.has(line) || changesOf(token).length === 0) continue;
    if (!isAboutPointers(token, tokens[at - 1]?.[0], tokens[at + 1]?.[0]))
      sites.push({ file, line, column: index - start + 1, token });
  }
  return sites;
}

/** Such a change would not compile. The compiler refuses those that this lets through. */
function isAboutPointers(token: string, before = '', after = ''): boolean {
  if (token !== '*' && token !== '&') return false;
  return !/[\w)\]]$/.test(before) || /^([),*]|const|restrict)$/.test(after);
}

function changesOf(token: string): readonly string[] {
  if (/^\d+\.\d*[FL]?$/.test(token)) return [token.replace(/^\d+/, (whole) => `${Number(whole) + 1}`)];
  if (!/^(0|[1-9]\d*)$/.test(token)) return CHANGES.get(token) ?? [];
  return [Number(token) + 1, Number(token) - 1].filter((value) => value >= 0).map(String);
}

/** One mutant of each site, in an order that the seed alone decides. */
export function drawMutants(sites: readonly Site[], seed: number): Mutant[] {
  const random = xorshift128plus(seed);
  // The first numbers of neighbouring seeds are alike.
  random.jump();
  const left = [...sites];
  return sites.map(() => {
    const [site] = left.splice(uniformInt(random, 0, left.length - 1), 1) as [Site];
    const changes = changesOf(site.token);
    return { ...site, replacement: changes[uniformInt(random, 0, changes.length - 1)]! };
  });
}

/** The spaces keep the new token from joining a neighbour, as `-` would in `a+-b`. */
export function mutated(text: string, { line, column, token, replacement }: Mutant): string {
  const lines = text.split('\n');
  const old = lines[line - 1]!;
  return lines
    .with(line - 1, `${old.slice(0, column - 1)} ${replacement} ${old.slice(column - 1 + token.length)}`)
    .join('\n');
}

export function nameOf({ file, line, column }: Site): string {
  return `${file}:${line}:${column}`;
}
