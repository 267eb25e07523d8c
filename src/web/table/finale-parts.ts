export { keepMistake } from '../current/coach/mistakes.js';
export { ending, studyEndings } from './ending.js';
export { Fanfare } from './fanfare.js';
export { ResultCard } from './result-card.js';
export { noteSpotting } from './spotted.js';
export { noteTry, signpost } from './tried-ways.js';
