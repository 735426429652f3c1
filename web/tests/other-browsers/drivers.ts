// Starts Firefox or WebKit under its own WebDriver server, on loopback.

import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { expect } from '@playwright/test';

export const BROWSERS = {
  Firefox: {
    server: 'geckodriver',
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  WebKit: { server: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } },
};

async function freePort(): Promise<number> {
  const probe = createServer();
  await new Promise<void>((listening) => probe.listen(0, '127.0.0.1', listening));
  const { port } = probe.address() as AddressInfo;
  await new Promise((closed) => probe.close(closed));
  return port;
}

export async function withBrowser(
  { server, capabilities }: { server: string; capabilities: object },
  use: (driver: WebDriver) => Promise<void>,
): Promise<void> {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  const child = spawn(server, [`--port=${port}`], { stdio: 'ignore' });
  try {
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 30_000 });
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await use(driver).finally(() => driver.quit());
  } finally {
    child.kill();
  }
}
