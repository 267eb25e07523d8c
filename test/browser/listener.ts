import { expect, type Page } from '@playwright/test';

/** What a screen reader is given: the live region, and the names in the accessibility tree. */
export class Listener {
  private readonly heard: string[] = [];

  private constructor(private readonly page: Page) {}

  /** Call it before the page opens. */
  static async to(page: Page): Promise<Listener> {
    const listener = new Listener(page);
    await page.exposeFunction('hear', (text: string) => listener.heard.push(text));
    await page.addInitScript(() => {
      const { hear } = window as unknown as { hear(text: string | null): void };
      new MutationObserver((changes) => {
        for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
          if (node.parentElement?.matches('[aria-live]')) hear(node.textContent);
        }
      }).observe(document, { childList: true, subtree: true });
    });
    return listener;
  }

  /** Every announcement since the last call, once one of them matches. */
  async until(words = /./): Promise<string[]> {
    await expect.poll(() => this.heard.join(' '), { intervals: [5, 20, 50] }).toMatch(words);
    return this.heard.splice(0);
  }

  async press(key: string, words?: RegExp): Promise<string> {
    await this.page.keyboard.press(key);
    return (await this.until(words)).join(' ');
  }

  /** The names of the cards in a zone, from its top. */
  async cardsIn(zone: string): Promise<string[]> {
    const tree = await this.page.getByRole('group', { name: `${zone},` }).ariaSnapshot();
    return [...tree.matchAll(/(?:button|img) "(\w+ of [^"]+)"/g)].map(([, name]) => name);
  }

  async select(card: string): Promise<string> {
    await this.page.getByRole('button', { name: card }).focus();
    return this.press('Enter');
  }
}

export const cardsNamedIn = (words: string): string[] =>
  words.match(/\w+ of (?:clubs|diamonds|hearts|spades)/g) ?? [];
