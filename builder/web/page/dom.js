// Describes elements, and brings the page up to date without replacing those that stay.
// So a tap is never lost to a redraw, and a field keeps what was typed. Text is only ever text.

/**
 * @typedef {Record<string, any>} Props `on…` are handlers, `--…` style variables, `key` an identity.
 * @typedef {{tag: string, props: Props, children: Array<View | string>}} View
 * @typedef {View | string | number | false | null | undefined} Part
 */

/**
 * @param {string} name A tag, and then any classes, each after a dot.
 * @param {Props} props
 * @param {...(Part | Part[])} parts
 * @returns {View}
 */
export function h(name, props = {}, ...parts) {
  const [tag, ...classes] = name.split(".");
  const states = Object.entries(props.is ?? {}).flatMap(([state, on]) => (on ? [state] : []));
  const children = parts
    .flat()
    .flatMap((part) => (typeof part === "number" ? [String(part)] : part ? [part] : []));
  const all = { ...props, is: undefined, class: [...classes, ...states].join(" ") || undefined };
  return { tag, props: { key: name, ...all }, children };
}

/** @type {WeakMap<Node, View>} */
const shown = new WeakMap();

/**
 * @param {Element} parent
 * @param {Array<View | string>} children
 */
export function render(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const at = spare.findIndex((node) => isFor(node, child));
    if (at >= 0) return spare.splice(at, 1)[0];
    return typeof child === "string" ? new Text() : document.createElement(child.tag);
  });
  spare.forEach((node) => node.remove());
  children.forEach((child, at) => {
    const node = nodes[at];
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.textContent !== child) node.textContent = child;
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/**
 * @param {Node} node
 * @param {View | string} child
 */
function isFor(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const was = shown.get(node);
  return was?.tag === child.tag && was.props.key === child.props.key;
}

/**
 * @param {HTMLElement} element
 * @param {View} view
 */
function update(element, view) {
  const was = shown.get(element)?.props ?? {};
  for (const name of Object.keys({ ...was, ...view.props })) {
    const value = view.props[name];
    if (name === "key" || value === was[name]) continue;
    if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (name.startsWith("--")) element.style.setProperty(name, value ?? null);
    else if (name.startsWith("aria-") && value !== undefined) element.setAttribute(name, value);
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  shown.set(element, view);
  render(element, view.children);
}

/**
 * A form that hands over what was typed in it.
 * @param {string} name
 * @param {Props} props
 * @param {(typed: (field: string) => string, form: HTMLFormElement) => void} submit
 * @param {...(Part | Part[])} parts
 */
export function form(name, props, submit, ...parts) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.target);
    const data = new FormData(element);
    submit((field) => String(data.get(field) ?? ""), element);
  };
  return h(name, { ...props, onsubmit }, ...parts);
}
