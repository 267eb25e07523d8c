import type { JSX } from 'preact';
import { cardOf } from '../../cards/card.js';
import { indexes } from '../../cards/lists.js';
import './celebration.css';
import { Face } from './cards/face.js';

const FAN = [cardOf(10, 3), cardOf(11, 1), cardOf(12, 0), cardOf(13, 2), cardOf(1, 3)];
const PIPS = 36;
/** Stepping round by the golden ratio scatters the pips evenly, with no visible pattern. */
const GOLDEN = 0.618;

/** A fan of cards opens, under a shower of pips. */
export function Celebration(): JSX.Element {
  return (
    <div class="celebration" aria-hidden="true">
      {indexes(PIPS).map((pip) => (
        <svg
          key={pip}
          class="falling"
          style={{ '--across': `${(pip * GOLDEN) % 1}`, '--turn': `${pip}` }}
          aria-hidden="true"
        >
          <use href={`#suit-${pip % 4}`} />
        </svg>
      ))}
      <div class="flourish">
        {FAN.map((card, index) => (
          <span key={card} style={{ '--turn': `${index - 2}` }}>
            <Face card={card} width={84} />
          </span>
        ))}
      </div>
      <p>Well played</p>
    </div>
  );
}
