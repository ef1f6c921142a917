import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** The text of `entry`, a path from web/, with all that it imports. */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome123", "firefox121", "safari17.5"],
    ...options,
  });
  return outputFiles[0].text;
}
