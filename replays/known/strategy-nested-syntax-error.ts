import { parsingProperties, slipAt } from '../../properties/strategy/parsing.ts';
import { cutShort, strategySource } from '../../properties/tasks/texts.ts';
import { type Signs, showing, strategyText, touch } from '../../src/property/index.ts';
import { parsers, touchAction } from '../shared/sequence-steps.ts';

const signs: Signs = { diesIn: /^(\w*yy\w*parse|stratParserParse2?)$/ };

export default showing(signs, [
  ...parsingProperties.map((property) =>
    touch(property, ({ strategy, slip, place }) => {
      // A wrong name or value is refused before the parser's recovery from syntax errors starts.
      if (/^unknown|^word/.test(slip)) return false;
      const source = strategyText(strategy);
      const before = source.slice(0, slipAt(source, slip, place).from);
      // A parenthesis opens a sub-strategy in place of any value.
      return endsInSubStrategy(before) || (slip === 'unclosed parenthesis' && before.endsWith('='));
    }),
  ),
  ...parsers.flatMap((parser) =>
    touchAction(`${parser} of a cut text`, ({ amount }) =>
      endsInSubStrategy(cutShort(strategySource(parser, amount), amount)),
    ),
  ),
]);

/** Whether a parameter that takes a strategy is still open at the end of this text. */
function endsInSubStrategy(text: string): boolean {
  const open: boolean[] = [];
  for (const [token] of text.matchAll(/[{},]|(?:sep|low|asc|bnd|org|strat|ole|ose|cpr|unc)=/g)) {
    if (token !== '{') open.pop();
    if (token !== '}') open.push(token.length > 1);
  }
  return open.includes(true);
}
