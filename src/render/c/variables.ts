/** What holds an output in C. A `cell` is an array of one number, and a `number` a plain variable. */
export interface Variable {
  readonly name: string;
  readonly kind: 'array' | 'cell' | 'number' | 'text';
  /** For an array: the type of its cells, and how many it has, as a number or a C expression. */
  readonly cellType?: string;
  readonly length?: number | string;
  /** It is an array of C, and no pointer. */
  readonly isDeclared?: true;
}

interface Declaration {
  readonly name: string;
  readonly type: string;
  /** Such as `*parts` or `starts[] = {0, 1}`. */
  readonly declarator: string;
}

/** Names that C, its library or the program's helpers have taken. */
const TAKEN =
  `auto break case char const default do double else float for if int long return short signed static switch void
  while index link time signal read write free exit open close remove clock random select sync pause access alarm stat y0 y1
  pipe dup nice abs div rand system raise kill sleep puts cell cells copy output same largest buffers other reading writing
  run main require prepare inspect guarded undoes attempt broken unwritten rename rewind round floor log wrapper`.split(
    /\s+/,
  );

const COLUMNS = 110;

/** The variables of an emitted program. Each has one purpose, so an output that is made twice gets two. */
export class Variables {
  readonly outputs = new Map<string, Variable>();
  readonly #declarations: Declaration[] = [];
  readonly #names = new Set(TAKEN);
  /** For the variables of a part: those of the whole program, and the prefix of the part's names there. */
  #whole: { readonly variables: Variables; readonly prefix: string } | undefined;

  /** For a part of the program. Its outputs are also those of the whole, with `name` and a dot before them. */
  under(name: string): Variables {
    const own = new Variables();
    own.#whole = { variables: this, prefix: `${name}.` };
    return own;
  }

  /** `rest` follows the name, such as `[] = {0, 1}`. */
  declare(type: string, preferred: string, rest = ''): string {
    if (this.#whole) return this.#whole.variables.declare(type, this.#whole.prefix + preferred, rest);
    const stem = preferred.replace(/\W+/g, '_').replace(/^(?![a-z])/, 'v');
    let name = stem;
    for (let copy = 2; this.#names.has(name); copy++) name = `${stem}_${copy}`;
    this.#names.add(name);
    const star = type.endsWith('*') ? '*' : '';
    this.#declarations.push({ name, type: type.replace(/ \*$/, ''), declarator: star + name + rest });
    return name;
  }

  declareOutput(output: string, kind: 'number' | 'text', type: string): string {
    return this.keep(output, { name: this.declare(type, output, kind === 'number' ? ' = UNWRITTEN' : ''), kind }).name;
  }

  keep(output: string, variable: Variable): Variable {
    this.outputs.set(output, variable);
    this.#whole?.variables.keep(this.#whole.prefix + output, variable);
    return variable;
  }

  output(name: string): Variable {
    const variable = this.outputs.get(name);
    if (!variable) throw new Error(`no call of this case gives an output named "${name}"`);
    return variable;
  }

  number(output: string): string {
    const variable = this.output(output);
    return variable.kind === 'number' ? variable.name : this.cell(variable, 0);
  }

  /** An array that the run never made, or made shorter, reads as unwritten. */
  cell({ name, length = 0 }: Variable, cell: number): string {
    if (typeof length === 'number') return cell < length ? `${name}[${cell}]` : 'UNWRITTEN';
    return `(${cell} < ${length} ? ${name}[${cell}] : UNWRITTEN)`;
  }

  /** Those of one type share a line while they fit. */
  declarations(isUsed: (name: string) => boolean): string[] {
    const lines = new Map<string, string[]>();
    for (const { type, declarator } of this.#declarations.filter(({ name }) => isUsed(name))) {
      const own = lines.get(type) ?? [];
      const fits = own.length > 0 && own.at(-1)!.length + declarator.length < COLUMNS;
      own.push(fits ? `${own.pop()}, ${declarator}` : `static ${type} ${declarator}`);
      lines.set(type, own);
    }
    return [...lines.values()].flat().map((line) => `${line};`);
  }
}
