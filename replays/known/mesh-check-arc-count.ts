import { brokenMesh } from '../../properties/mesh/broken.ts';
import { excuse } from '../../src/property/index.ts';

export default [excuse(brokenMesh, ['refused'], ({ fault }) => fault === 'wrong arc count')];
