import type { JSX } from 'preact';
import { cardOf, rankOf } from '../../../cards/card.js';
import { indexes } from '../../../util/lists.js';
import { boardOn } from '../../table/boards/boards.js';
import { Face } from '../../table/cards/face.js';
import { usePage } from '../page.js';
import './flourish.css';

const FAN = [cardOf(10, 3), cardOf(11, 1), cardOf(12, 0), cardOf(13, 2), cardOf(1, 3)];
/** A whole suit, from the two to the ace. */
const GRAND_FAN = indexes(13).map((index) => cardOf(((index + 1) % 13) + 1, 2));
/** The ten's index is wider than the rest, so the cards over it stand this many steps further round. */
const ROOM_FOR_TEN = 0.7;
const THROWN = 20;
const PIPS = 15;
/** Stepping round by the golden ratio scatters the cards evenly, with no visible pattern. */
const GOLDEN = 0.618;

/** A fountain of cards, from which a fan opens under an arch of pips. A win that is an event gets more of each, and rays. */
export function Flourish(): JSX.Element {
  const page = usePage();
  const isGrand = page.commentary.result.value?.tone === 'grand';
  // The result names a card that is left, so that takes the fan's place.
  const left = boardOn(page).whatIsLeft && page.view.value.zones.flatMap(({ cards }) => cards);
  const fan = left ?? (isGrand ? GRAND_FAN : FAN);
  const place = (index: number, count: number, shift = 0): Record<string, string> => ({
    '--order': `${index}`,
    '--turn': `${index - (count - 1) / 2 + shift}`,
  });
  const ten = fan.findIndex((card) => rankOf(card) === 10);
  const room = isGrand ? ROOM_FOR_TEN : 0;
  return (
    <div class={isGrand ? 'celebration grand' : 'celebration'} aria-hidden="true">
      {indexes(isGrand ? 2 * THROWN : THROWN).map((index) => (
        <span
          key={index}
          class="thrown"
          style={{ '--order': `${index}`, '--across': `${((index * GOLDEN) % 1) - 0.5}` }}
        >
          <Face card={cardOf((index % 10) + 1, (index + Math.floor(index / 20)) % 4)} width={52} />
        </span>
      ))}
      <div class="flourish">
        {indexes(PIPS).map((pip) => (
          <svg key={pip} class="arch-pip" style={place(pip, PIPS)} aria-hidden="true">
            <use href={`#suit-${pip % 4}`} />
          </svg>
        ))}
        {fan.map((card, index) => (
          <span key={card} style={place(index, fan.length, index > ten ? room / 2 : -room / 2)}>
            <Face card={card} width={isGrand ? 62 : 76} />
          </span>
        ))}
      </div>
    </div>
  );
}
