/** A strategy string, or a condition in one, as a tree. */
export interface StrategyTree {
  /** A method's letter, or the name of an operator. */
  readonly name: string;
  /** Parameters other than strategies, as they are written. */
  readonly values?: Readonly<Record<string, string>>;
  /** Sub-strategies by parameter, or the operands of an operator. */
  readonly parts?: Readonly<Record<string, StrategyTree>>;
}

const INFIX: Record<string, { readonly sign: string; readonly precedence: number }> = {
  best: { sign: '|', precedence: 1 },
  chain: { sign: '', precedence: 2 },
  or: { sign: '|', precedence: 1 },
  and: { sign: '&', precedence: 2 },
};

/** The string, with no more parentheses than the manual's precedences need. */
export function strategyText({ name, values = {}, parts = {} }: StrategyTree, context = 0): string {
  const infix = INFIX[name];
  if (infix) {
    const text = [parts.first!, parts.second!].map((part) => strategyText(part, infix.precedence)).join(infix.sign);
    return infix.precedence < context ? `(${text})` : text;
  }
  if (name === 'group') return `(${strategyText(parts.first!)})`;
  if (name === 'not') return `!${strategyText(parts.first!, 3)}`;
  if (name === 'if' || name === 'only-if') {
    const otherwise = parts.second ? `:${strategyText(parts.second)}` : '';
    return `/${strategyText(parts.test!)}?${strategyText(parts.first!)}${otherwise};`;
  }
  // Only a variable has a longer name than one letter.
  if (name.length > 1) return `${name}${values.relation ?? '>'}${values.bound ?? '0'}`;
  const nested = Object.entries(parts).map(([parameter, part]) => [parameter, strategyText(part)]);
  const settings = [...Object.entries(values), ...nested].map((setting) => setting.join('='));
  return settings.length > 0 ? `${name}{${settings.join(',')}}` : name;
}

/** The tree and everything in it, outermost first. */
export function subtrees(tree: StrategyTree): StrategyTree[] {
  return [tree, ...Object.values(tree.parts ?? {}).flatMap(subtrees)];
}
