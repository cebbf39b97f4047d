import { excuseRefusedWords } from '../shared/strategy-strings.ts';

export default excuseRefusedWords('bipartition d dif', 'bipartition d rem');
