import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { URL_OF_PAGE } from "./page";

test("serve gives every built file, under 600 kB compressed in all", async ({ request }) => {
  let size = 0;
  for (const name of readdirSync("dist")) {
    const body = await (await request.get(URL_OF_PAGE + name)).body();
    expect(body.equals(readFileSync(`dist/${name}`)), name).toBe(true);
    size += gzipSync(body).length;
  }
  expect(size).toBeLessThan(600_000);
  expect((await request.get(`${URL_OF_PAGE}Cargo.toml`)).status()).toBe(404);
});

const CLIENT = `
import { Whydoku, WhydokuError } from "whydoku";
const whydoku = await Whydoku.load();
const { puzzle, solution } = whydoku.generate({ grade: "hard", seed: 1 });
const trace = whydoku.trace(puzzle);
let refused = false;
try { whydoku.hint("123") } catch (error) { refused = error instanceof WhydokuError }
console.log(JSON.stringify([
  trace.solution === solution && whydoku.solve(puzzle).solution === solution,
  whydoku.verify(trace).valid,
  whydoku.rate(puzzle).grade,
  whydoku.hint(whydoku.practice("x-wing", 1), { level: 2, lang: "ru" }).steps[0]?.technique,
  whydoku.hintSvg(puzzle).startsWith("<svg"),
  whydoku.read(puzzle + "\\n" + puzzle).length,
  refused,
]));
`;

test("the npm package installs, type-checks and runs in Node", () => {
  const folder = mkdtempSync(join(tmpdir(), "whydoku-"));
  const run = (program: string, args: string[], cwd = folder) =>
    execFileSync(program, args, { cwd, encoding: "utf8" }).trim();
  try {
    const tarball = resolve("out", run("node", ["scripts/package.js"], "."));
    writeFileSync(join(folder, "package.json"), "{}");
    writeFileSync(join(folder, "client.mts"), CLIENT);
    run("npm", ["install", "--offline", "--no-audit", tarball]);
    run(resolve("node_modules/.bin/tsc"), [
      "--strict",
      "--module",
      "node16",
      "--target",
      "es2022",
      "client.mts",
    ]);
    expect(JSON.parse(run("node", ["client.mjs"]))).toEqual([
      true,
      true,
      "hard",
      "x-wing",
      true,
      2,
      true,
    ]);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
