import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Each folder of src/ may import only those before it. */
const LAYERS = ["engine", "game", "state", "ui", "views"];

const layering = LAYERS.slice(0, -1).map((layer, index) => {
  const above = LAYERS.slice(index + 1).map((name) => `../**/${name}/**`);
  return {
    files: [`src/${layer}/**`],
    rules: { "no-restricted-imports": ["error", { patterns: above }] },
  };
});

export default defineConfig(
  { ignores: ["dist", "out"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked, typescript.configs.stylistic],
    languageOptions: { parserOptions: { projectService: true } },
  },
  layering,
);
