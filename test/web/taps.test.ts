import { expect, test, vi } from 'vitest';
import { Taps } from '../../src/web/ui/tap.js';

test.each([
  ['a finger', 30, 1],
  ['a mouse', 1, 1],
  ['VoiceOver', 0, 0],
  ['VoiceOver with a third of a pixel', 1 / 3, 0],
  ['a made-up pointer whose click counts itself', 0, 1],
])('each press by %s is one tap', (_, size, detail) => {
  const tap = vi.fn();
  const on = new Taps().on(tap);
  const pointer = { button: 0, currentTarget: {}, clientX: 5, clientY: 5, width: size, height: size };
  for (const timeStamp of [1000, 1200]) {
    on.onPointerDown({ ...pointer, timeStamp });
    on.onPointerUp({ ...pointer, timeStamp });
    on.onClick({ detail, timeStamp });
  }
  expect(tap).toHaveBeenCalledTimes(2);
});

test.each([
  ['is spared the click that would follow it', 30, true],
  ['that VoiceOver made up keeps its click', 0, false],
])('a touch %s', (_, size, isSpared) => {
  const on = new Taps().on(() => undefined);
  const pointer = { button: 0, currentTarget: {}, clientX: 5, clientY: 5, width: size, height: size };
  const end = new Event('touchend', { cancelable: true });
  on.onPointerDown({ ...pointer, timeStamp: 1000 });
  on.onPointerUp({ ...pointer, timeStamp: 1080 });
  on.onTouchEnd(end);
  expect(end.defaultPrevented).toBe(isSpared);
});
