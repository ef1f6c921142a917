import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// The headless shell is much the quicker, since it draws no window around each page.
const findChromium = "command -v chromium-headless-shell || command -v chromium";
const executablePath = process.env.CHROMIUM ?? execSync(findChromium).toString().trim();
// A page lives for a second or two, too briefly for optimised WebAssembly or a GPU to repay its start.
const args = [
  "--js-flags=--liftoff-only",
  "--in-process-gpu",
  "--disable-gpu",
  "--disable-software-rasterizer",
];
const whydoku = process.env.WHYDOKU ? `"${process.env.WHYDOKU}"` : "cargo run --quiet --";
const { PAGE, PORT = "0" } = process.env;

export default defineConfig({
  testDir: "tests",
  outputDir: "out/tests",
  reporter: "dot",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath, args },
    locale: "en-GB",
    reducedMotion: "reduce",
    // Each test is a first visit, which would fill the offline copy. Those that are about it opt in.
    serviceWorkers: "block",
  },
  webServer: {
    // $PAGE names a folder that web/dev has built, to be tested in place of the binary's page.
    command: PAGE ? `node scripts/serve.js ${PAGE} ${PORT}` : `${whydoku} serve --port ${PORT}`,
    // The port that it found reaches the tests as $WHYDOKU_URL.
    wait: { stdout: /(?<whydoku_url>http:\/\/127\.0\.0\.1:\d+\/)/ },
    timeout: 600_000,
  },
});
