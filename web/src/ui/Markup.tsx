/** Markup from the library, which escapes every piece of text that it puts there. */
export function Markup({ html, class: name }: { html: string; class: string }) {
  return html ? <div class={name} dangerouslySetInnerHTML={{ __html: html }} /> : null;
}
