import { brokenMesh } from '../../properties/mesh/broken.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(brokenMesh, ['refused'], ({ fault }, _, { facts }) => fault === 'wrong arc count' && facts.observed === 0),
];
