import { elementsOfNodes } from '../../src/property/index.ts';
import { avoidCompressed } from '../shared/mesh-ordering.ts';

export default avoidCompressed((mesh) => elementsOfNodes(mesh).some((holders) => holders.length === 0));
