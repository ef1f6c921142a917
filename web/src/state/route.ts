/** The view is kept after the `#`, which works on any host and under any path. */

import { signal } from "@preact/signals";

const current = () => location.hash.replace(/^#\/?/, "");

export const route = signal(current());
addEventListener("hashchange", () => (route.value = current()));

export const href = (to: string) => `#/${to}`;

export function go(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", href(to));
  route.value = to;
}
