import type { JSX } from 'preact';
import { ORDERED_DECK } from '../../../cards/card.js';
import type { Game } from '../../../games/game.js';
import type { Settings } from '../../../saves/settings.js';
import { usePage } from '../../shared/page.js';
import { PacePicker } from '../../shared/panels/pace-picker.js';
import { Toggle } from '../../shared/panels/parts.js';
import { isGuided } from '../../table/input/moves.js';
import { hasPaces } from '../../table/input/pace.js';
import { type Choice, Choices } from '../../ui/choices.js';

const SPEED_NAMES: readonly string[] = ['very slow', 'slow', 'steady', 'quick', 'very quick'];

/** The settings that change how the game on the table is played, and no others. */
export function PlaySettings(): JSX.Element {
  const page = usePage();
  const { game } = page.table.value;
  return (
    <>
      <PacePicker />
      {game.takesFallDue && !game.isForced && (
        <Choices
          legend={`Help with ${game.takeName}s`}
          choices={helpChoices(game)}
          value={page.settings.value.help}
          onChange={(help) => page.settings.change({ help })}
        />
      )}
      {game.takesFallDue && isGuided(page, game) && (
        <Toggle
          setting="takesInOneTap"
          label={`Take a ${game.takeName} in one tap`}
          detail="Tap any one of its cards."
        />
      )}
      {isOfPairs(game) && (
        <Toggle
          setting="lightsMates"
          label="Light a card's mates"
          detail="Select a card to see which others go with it."
        />
      )}
      {(hasPaces(page) || page.mode.value.automaticStep?.()) && <Speed />}
    </>
  );
}

const isOfPairs = (game: Game): boolean =>
  ORDERED_DECK.some((card) => ORDERED_DECK.some((other) => other > card && game.areMates(card, other)));

const helpChoices = ({ takeName, forgivesMisses, passingIsPlay }: Game): Choice<Settings['help']>[] => [
  {
    value: 'guided',
    label: 'Guided',
    detail: passingIsPlay
      ? `The table shows each open ${takeName}, for you to take or pass over.`
      : forgivesMisses
        ? `The table says where a ${takeName} is open.`
        : `No ${takeName} can be missed, and the table says where to look.`,
  },
  {
    value: 'traditional',
    label: 'Traditional',
    detail: `No sign that a ${takeName} is open. You turn every card yourself.`,
  },
];

function Speed(): JSX.Element {
  const { settings } = usePage();
  const { speed } = settings.value;
  return (
    <label class="field">
      Speed of automatic play: {SPEED_NAMES[speed - 1]}
      <input
        type="range"
        min={1}
        max={SPEED_NAMES.length}
        value={speed}
        aria-valuetext={SPEED_NAMES[speed - 1]}
        onInput={({ currentTarget }) => settings.change({ speed: currentTarget.valueAsNumber })}
      />
    </label>
  );
}
