import { excuseRefusedWords } from '../shared/strategy-strings.ts';

export default excuseRefusedWords('overlap h');
