import type { JSX } from 'preact';
import { cardOf } from '../../../cards/card.js';
import { indexes } from '../../../util/lists.js';
import { Face } from '../../table/cards/face.js';
import { usePage } from '../page.js';
import './celebration.css';

const FAN = [cardOf(10, 3), cardOf(11, 1), cardOf(12, 0), cardOf(13, 2), cardOf(1, 3)];
/** A whole suit, from the two to the ace. */
const GRAND_FAN = indexes(13).map((index) => cardOf(((index + 1) % 13) + 1, 2));
const PIPS = 36;
/** Stepping round by the golden ratio scatters the pips evenly, with no visible pattern. */
const GOLDEN = 0.618;

/** A fan of cards opens, under a shower of pips. A win that is an event gets a wider fan, rays and a longer shower. */
export function Celebration(): JSX.Element {
  const { commentary } = usePage();
  const isGrand = commentary.result.value?.tone === 'grand';
  const fan = isGrand ? GRAND_FAN : FAN;
  return (
    <div key={isGrand} class={isGrand ? 'celebration grand' : 'celebration'} aria-hidden="true">
      {indexes(isGrand ? 4 * PIPS : PIPS).map((pip) => (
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
        {fan.map((card, index) => (
          <span key={card} style={{ '--turn': `${index - (fan.length - 1) / 2}` }}>
            <Face card={card} width={isGrand ? 60 : 76} />
          </span>
        ))}
      </div>
    </div>
  );
}
