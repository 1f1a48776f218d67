type Child = Node | string | false | undefined;

export function byId<T extends Element = HTMLElement>(id: string): T {
  const element = document.querySelector<T>(`#${id}`);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** A string is always added as text. Nothing in the page is ever parsed as HTML. */
export function fill<T extends Element>(
  element: T,
  attributes: Record<string, string | number>,
  ...children: Child[]
): T {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string | number>,
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return fill(document.createElement(tag), attributes, ...children);
}

export function button(attributes: Record<string, string>, label: Child, action: () => void): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** Scrolls only if the start of an element, and as much as a third of the screen of it, cannot be seen. */
export function bringIntoView(element: Element): void {
  const { top, height } = element.getBoundingClientRect();
  if (top < 0 || top + Math.min(height, innerHeight / 3) > innerHeight) {
    element.scrollIntoView({ block: height < innerHeight ? "nearest" : "start" });
  }
}
