import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// Without a Chromium on the PATH, Playwright uses the one that it has downloaded.
const chromium = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((file) => existsSync(file));

export const launchOptions = {
  executablePath: chromium,
  args: ["--no-proxy-server", "--host-resolver-rules=MAP party.test 127.0.0.1"],
};
