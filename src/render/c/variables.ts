/** What holds an output in C. A `cell` is an array of one number, and a `number` a plain variable. */
export interface Variable {
  readonly name: string;
  readonly kind: 'array' | 'cell' | 'number' | 'text';
}

/** Names that C, its library or the program's helpers have taken. */
const TAKEN =
  `auto break case char const default do double else float for if int long return short signed static switch void
  while index link time signal read write free exit open close remove clock random select sync pause access alarm stat y0 y1
  pipe dup nice abs div rand system raise kill sleep puts cell cells copy output same largest buffers other reading writing
  run main require prepare inspect guarded undoes stream attempt broken`.split(/\s+/);

/** The variables of an emitted program. Each has one purpose, so an output that is made twice gets two. */
export class Variables {
  readonly declarations: string[] = [];
  readonly outputs = new Map<string, Variable>();
  readonly #names = new Set(TAKEN);
  /** For the variables of one rank: those of the whole program, and the prefix of the rank's names there. */
  #whole: { readonly variables: Variables; readonly prefix: string } | undefined;

  /** Its outputs are also those of the whole program, named as a job names them. */
  ofRank(rank: number): Variables {
    const own = new Variables();
    own.#whole = { variables: this, prefix: `rank${rank}.` };
    return own;
  }

  declare(type: string, preferred: string, initial?: string): string {
    if (this.#whole) return this.#whole.variables.declare(type, this.#whole.prefix + preferred, initial);
    const stem = preferred.replace(/\W+/g, '_').replace(/^(?![a-z])/, 'v');
    let name = stem;
    for (let copy = 2; this.#names.has(name); copy++) name = `${stem}_${copy}`;
    this.#names.add(name);
    this.declarations.push(`${type}${type.endsWith('*') ? '' : ' '}${name}${initial ? ` = ${initial}` : ''};`);
    return name;
  }

  declareOutput(output: string, kind: Variable['kind'], type: string): string {
    const name = this.declare(type, output, kind === 'number' ? 'UNWRITTEN' : undefined);
    this.outputs.set(output, { name, kind });
    this.#whole?.variables.outputs.set(this.#whole.prefix + output, { name, kind });
    return name;
  }

  output(name: string): Variable {
    const variable = this.outputs.get(name);
    if (!variable) throw new Error(`no call of this case gives an output named "${name}"`);
    return variable;
  }

  number(output: string): string {
    const { name, kind } = this.output(output);
    return kind === 'number' ? name : `AT(${name}, 0)`;
  }
}
