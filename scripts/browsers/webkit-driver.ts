import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { findOnPath } from '../setup/find-browser.mjs';

const START_MS = 30_000;

/** Runs WebKitGTK, on a screen and in a home folder of its own, for as long as `use` takes. */
export async function withWebKit(use: (driver: WebDriver) => Promise<void>): Promise<void> {
  if (!findOnPath('WebKitWebDriver') || !findOnPath('xvfb-run')) {
    throw new Error('WebKit was not found. On Debian, run: apt-get install webkit2gtk-driver xvfb xauth');
  }
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const home = mkdtempSync(join(tmpdir(), 'addend-webkit-'));
  // xvfb-run passes no signal on, so it leads a process group that can be ended as one.
  const group = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    env: { ...process.env, HOME: home, TMPDIR: home },
    detached: true,
    stdio: 'ignore',
  });
  const ended = once(group, 'exit');
  const stop = (): void => void (group.exitCode === null && group.pid && process.kill(-group.pid));
  process.once('SIGINT', stop);
  try {
    await untilListening(url);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .forBrowser('MiniBrowser')
      .build();
    await use(driver).finally(() => driver.quit());
  } finally {
    stop();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function untilListening(url: string): Promise<void> {
  for (const deadline = Date.now() + START_MS; Date.now() < deadline; await sleep(100)) {
    if (await fetch(`${url}/status`).catch(() => undefined)) return;
  }
  throw new Error('WebKitWebDriver did not start.');
}
