import { effect } from '@preact/signals';
import type { Page } from '../shared/page.js';

/** Keeps the attributes that the style sheets go by in step with the settings and the device. */
export function followAppearance({ settings }: Page): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const contrast = matchMedia('(prefers-contrast: more)');
  const apply = (): void => {
    const { theme, felt, cardBack, largePrint, fourColours, leftHanded } = settings.value;
    const root = document.documentElement;
    const shade = dark.matches ? 'dark' : 'light';
    const ofDevice = contrast.matches ? 'contrast' : shade;
    root.dataset.theme = theme === 'device' ? ofDevice : theme;
    root.dataset.felt = felt;
    root.dataset.back = cardBack;
    root.toggleAttribute('data-large-print', largePrint);
    root.toggleAttribute('data-four-colours', fourColours);
    root.toggleAttribute('data-left-handed', leftHanded);
    const rail = getComputedStyle(root).getPropertyValue('--rail');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', rail);
  };
  dark.onchange = contrast.onchange = apply;
  effect(apply);
}
