import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** Each driver finds its own browser. WebKit has no headless mode, so it needs a display. */
export const BROWSERS = {
  Firefox: { program: "geckodriver", options: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { program: "WebKitWebDriver", options: {} },
};

async function freePort(): Promise<number> {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

/** With a fresh profile. Selenium's `Builder` is avoided, because it downloads what it cannot find. */
export async function launch({ program, options }: { program: string; options: object }): Promise<WebDriver> {
  const port = await freePort();
  const service = new DriverService(program, { hostname: "127.0.0.1", port, args: [`--port=${port}`] });
  const executor = new Executor(new HttpClient(await service.start()));
  const capabilities = new Capabilities({ ...options, timeouts: { pageLoad: 60_000 } });
  const driver = WebDriver.createSession(executor, capabilities, () => service.kill());
  await driver.getSession();
  return driver;
}
