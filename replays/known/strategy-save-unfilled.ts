import { builders } from '../../properties/strategy/builders.ts';
import { avoid } from '../../src/property/index.ts';

export default [avoid(builders, ({ builder }) => builder === 'none')];
