import { setTimeout } from "node:timers/promises";

const PATIENCE_MS = 15_000;

/** Tries again until `attempt` no longer throws. Classic WebDriver waits for nothing by itself. */
export async function eventually<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(100);
    }
  }
}
