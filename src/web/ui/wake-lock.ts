/** Keeps the screen from sleeping, in a browser that can and will. */
export class WakeLock {
  private request?: Promise<WakeLockSentinel | undefined>;

  async hold(): Promise<void> {
    if (this.request) return;
    const request = navigator.wakeLock?.request('screen').catch(() => undefined);
    this.request = request;
    const forget = (): void => {
      if (this.request === request) this.request = undefined;
    };
    const held = await request;
    // The browser lets go by itself when the page is hidden.
    if (held) held.onrelease = forget;
    else forget();
  }

  release(): void {
    this.request?.then((held) => held?.release());
    this.request = undefined;
  }
}
