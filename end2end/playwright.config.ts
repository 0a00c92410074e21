import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";
import type { Fixtures } from "./support/fixtures";

// Without a Chromium on the PATH, Playwright uses the one that it has downloaded.
const chromium = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((file) => existsSync(file));

const launchOptions = {
  executablePath: chromium,
  args: ["--no-proxy-server", "--host-resolver-rules=MAP party.test 127.0.0.1"],
};

export default defineConfig<Fixtures>({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  projects: [
    { name: "direct" },
    { name: "nginx", grep: /whole journey|see each other/, use: { isProxied: true } },
    {
      name: "back-cache",
      grep: /@back/,
      use: {
        hasBackCache: true,
        launchOptions: { ...launchOptions, ignoreDefaultArgs: ["--disable-back-forward-cache"] },
      },
    },
  ],
  use: { actionTimeout: 15_000, launchOptions },
});
