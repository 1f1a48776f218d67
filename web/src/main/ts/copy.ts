import { button, byId } from "./dom.ts";
import { say } from "./words.ts";

let timer = 0;

/** Shows a message for a moment, and has a screen reader say it. */
export function announce(message: string): void {
  const toast = byId("toast");
  toast.textContent = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => toast.replaceChildren(), 3_000);
}

export function copyButton(text: string, label = text): HTMLButtonElement {
  const attributes: Record<string, string> =
    label === text ? { class: "value", "aria-label": `${say("page.copy")}: ${text}` } : {};
  return button(attributes, label, async () => {
    try {
      await navigator.clipboard.writeText(text);
      announce(say("page.copied"));
    } catch {
      announce(say("page.not-copied"));
    }
  });
}
