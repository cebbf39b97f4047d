import { type Damage, damagedFile, damagedFiles, TEXTS } from '../../properties/files/damaged.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const HARWELL_BOEING_HEADER_LINES = 4;

const signs: Signs = { loopsIn: /^graphGeomLoadHabo$/ };

export default showing(signs, [touch(damagedFiles, endsWithCard)]);

function endsWithCard(inputs: Damage): boolean {
  if (inputs.reader !== 'graphGeomLoadHabo' || inputs.damage !== 'cut short') return false;
  const { text } = damagedFile(inputs);
  const isPastHeader = text.split('\n').length > HARWELL_BOEING_HEADER_LINES;
  return isPastHeader && TEXTS.graphGeomLoadHabo(inputs.graph)[text.length] === '\n';
}
