import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** These only catch a hang. No test asserts a time. */
const within = (seconds) => ({ testTimeout: seconds * 1000, hookTimeout: seconds * 1000 });

/** The longest files first, or one of them runs alone at the end. A fresh clone knows no durations to go by. */
const SLOWEST_FIRST = ["packaging", "engines", "browser", "server", "worker", "unit"];
class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const rankOf = ({ project }) => SLOWEST_FIRST.indexOf(project.name);
    return (await super.sort(files)).sort((a, b) => rankOf(a) - rankOf(b));
  }
}

export default defineConfig({
  test: {
    // Much of the time goes on waiting, so even two cores can keep four workers busy.
    maxWorkers: Math.max(4, navigator.hardwareConcurrency >> 1),
    sequence: { sequencer: SlowestFirst },
    projects: [
      {
        test: {
          name: "unit",
          include: ["packages/*/src/**/*.test.{ts,tsx}", "test/{promises,words}/*.test.ts"],
          ...within(60),
        },
      },
      {
        plugins: [cloudflareTest({ main: "test/worker/strict/main.ts", wrangler: { configPath: "wrangler.toml" } })],
        test: { name: "worker", include: ["test/worker/**/*.test.ts"], ...within(120) },
      },
      {
        test: {
          name: "server",
          include: ["test/server/*.test.ts"],
          exclude: process.env.BRISCOLA_OUTSIDE_GAMES ? [] : ["test/server/outside-games.test.ts"],
          ...within(120),
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup: "test/support/browser.ts",
          expect: { poll: { timeout: 20_000 } },
          ...within(120),
        },
      },
      {
        test: {
          name: "engines",
          include: ["test/engines/*.test.ts"],
          globalSetup: "test/engines/setup.ts",
          ...within(240),
        },
      },
      { test: { name: "packaging", include: ["test/packaging/*.test.ts"], ...within(400) } },
    ],
  },
});
