import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium";
import type { Fixtures } from "./support/fixtures";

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
