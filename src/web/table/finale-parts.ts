export { keepMistake } from '../shared/game-end/mistakes.js';
export { ending, studyEndings } from '../shared/game-end/result.js';
export { Fanfare } from '../shared/game-end/celebration.js';
export { ResultCard } from '../shared/game-end/result-card.js';
export { noteSpotting } from '../shared/game-end/misses.js';
export { noteTry, signpost } from '../shared/game-end/choices.js';
