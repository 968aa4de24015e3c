// A view describes its elements, and `render` changes only what differs, so focus, selection and scrolling stay.
// A string always becomes a text node: nothing here reads markup.

/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Property */
/** @typedef {Record<string, Property>} Properties */
/** @typedef {{ tag: string, properties: Properties, children: Child[] }} Shape */
/** @typedef {Shape | Element | string | number | false | null | undefined} Child */

export const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Shape>} */
const shapes = new WeakMap();

/**
 * @param {string} selector A tag with its classes, as in `p.muted.small`.
 * @param {Properties} properties Attributes and handlers such as `onclick`. A `key` follows an element that moves.
 * @param {(Child | Child[])[]} children
 * @returns {Shape}
 */
export function element(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, properties.class].filter(Boolean).join(" ");
  return { tag, properties: { ...properties, class: names || null }, children: children.flat() };
}

/** @param {Element} node @param {string} name @param {Property} value */
function setProperty(node, name, value) {
  if (name.startsWith("on")) Reflect.set(node, name, value ?? null);
  else if (value === null || value === undefined) node.removeAttribute(name);
  else if (typeof value === "boolean" && !name.startsWith("aria-")) node.toggleAttribute(name, value);
  else node.setAttribute(name, String(value));
}

/** @param {Element} node @param {Shape} shape */
function update(node, shape) {
  const before = shapes.get(node)?.properties ?? {};
  const now = shape.properties;
  for (const name of Object.keys({ ...before, ...now })) {
    if (name !== "key" && name !== "value" && before[name] !== now[name]) setProperty(node, name, now[name]);
  }
  shapes.set(node, shape);
  updateChildren(node, shape.children);
  // Setting a field to the value that it has would move its caret.
  if ("value" in now && String(Reflect.get(node, "value")) !== String(now.value)) Reflect.set(node, "value", now.value);
}

/** @param {Shape} shape */
const identity = ({ tag, properties }) => `${tag} ${properties.key ?? ""}`;

/** @param {Element} parent @param {Child[]} children */
function updateChildren(parent, children) {
  /** @type {Map<string, Node[]>} */
  const reusable = new Map();
  for (const node of parent.childNodes) {
    const shape = shapes.get(node);
    const name = shape ? identity(shape) : node.nodeName;
    reusable.set(name, [...(reusable.get(name) ?? []), node]);
  }

  const nodes = children.flatMap((child) => {
    if (child === false || child === null || child === undefined || child === "") return [];
    if (child instanceof Element) return [child];
    if (typeof child !== "object") {
      const text = reusable.get("#text")?.shift() ?? document.createTextNode("");
      if (text.nodeValue !== String(child)) text.nodeValue = String(child);
      return [text];
    }
    const reused = reusable.get(identity(child))?.shift();
    const space = child.tag === "svg" ? SVG : parent.namespaceURI;
    const node = reused instanceof Element ? reused : document.createElementNS(space, child.tag);
    update(node, child);
    return [node];
  });

  const kept = new Set(nodes);
  for (const node of Array.from(parent.childNodes)) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Element} parent @param {Child[]} children */
export function render(parent, children) {
  const focused = document.activeElement;
  updateChildren(parent, children);
  // A row that changes its place loses the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}
