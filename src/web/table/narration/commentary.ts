import { computed, signal } from '@preact/signals';
import { reply, say } from '../../session/messages.js';
import { allows, type Message, mode, position, type Table, table } from '../../session/mode.js';
import { settings } from '../../session/settings.js';
import { isGuided } from '../guided.js';
import { board } from '../boards/boards.js';
import { isRunning } from '../input/pace.js';

export const result = computed(() => mode.value.result?.());

const putAside = signal<Table | undefined>(undefined);

/** The result's card is up, unless the player has put it aside, or has asked for something that needs the room. */
export const isResultUp = computed(
  () => result.value !== undefined && putAside.value !== table.value && !reply.value?.actions?.length,
);

export function toggleResult(): void {
  putAside.value = isResultUp.value ? table.value : undefined;
  say(undefined);
}

export const prompt = computed((): Message | undefined => {
  if (result.value) return undefined;
  if (isRunning.value && allows('pace'))
    return { text: `Tap ${table.value.game.deals ? 'Pause, or the table,' : 'the table'} to stop.` };
  const said = mode.value.prompt?.() ?? boardPrompt();
  if (!said || !hasBeenHereBefore(table.value)) return said;
  const text = `${said.text} You have been here before. Another choice may lead somewhere new.`;
  return { ...said, text, isStanding: false };
});

/** Those of the latest message that has any, so that what was pointed out stays lit while the player picks it up. */
export const marks = computed(() => reply.value?.marks ?? (result.value ?? prompt.value)?.marks);

export function boardPrompt(): Message {
  const text = board.value.prompt?.(position.value, isGuided.value, settings.value.takesInOneTap);
  return text ? { text } : { text: board.value.instruction, isStanding: true };
}

function hasBeenHereBefore({ game, history: { positions, at } }: Table): boolean {
  const score = game.score(positions[at]);
  const key = game.key(positions[at]);
  // A score never falls, so only the positions since it last rose can be this one.
  for (let earlier = at - 1; earlier >= 0 && game.score(positions[earlier]) === score; earlier--) {
    if (game.key(positions[earlier]) === key) return true;
  }
  return false;
}
