/** A new element. Strings among `children` stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** A button that shows `label` and calls `press`. */
export function button(label: string, press: () => void): HTMLButtonElement {
  const node = element("button", { type: "button" }, label);
  node.addEventListener("click", press);
  return node;
}

/** Frames come many times a second, and most of them change no text. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Likewise for an attribute, since a screen reader may announce each change. */
export function setAttribute(node: Element, name: string, value: string | number | boolean): void {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}
