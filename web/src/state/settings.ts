import { computed, signal } from "@preact/signals";
import type { Voice } from "../engine/protocol";
import { load, save } from "./storage";

export const THEMES = ["auto", "light", "dark"] as const;

export interface Settings extends Voice {
  theme: (typeof THEMES)[number];
  checkAsYouGo: boolean;
}

function restored(): Settings {
  const stored = Object(load("settings")) as Record<string, unknown>;
  return {
    // The library picks the language for a locale, and English for one that it does not have.
    lang: typeof stored.lang === "string" ? stored.lang : navigator.language,
    notation: stored.notation === "a1" ? "a1" : "rc",
    theme: THEMES.find((theme) => theme === stored.theme) ?? "auto",
    checkAsYouGo: stored.checkAsYouGo === true,
  };
}

export const settings = signal(restored());

const lang = computed(() => settings.value.lang);
const notation = computed(() => settings.value.notation);
export const voice = computed<Voice>(() => ({ lang: lang.value, notation: notation.value }));

export function change(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  save("settings", settings.value);
}
