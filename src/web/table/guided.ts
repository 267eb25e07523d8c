import { computed } from '@preact/signals';
import { table } from '../session/mode.js';
import { settings } from '../session/settings.js';

/** Forced rules let nothing be missed, so Traditional play would only take their paces away. */
export const isGuided = computed(() => settings.value.help === 'guided' || table.value.game.isForced);
