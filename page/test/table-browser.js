// As much of a browser as a table needs under Node: elements with no layout, keys, and a clock that the test winds on.
import { register } from "node:module";

const emptyStyles = `export const load = (url, context, next) =>
  url.endsWith(".css") ? { format: "module", source: "", shortCircuit: true } : next(url, context);`;
register(`data:text/javascript,${encodeURIComponent(emptyStyles)}`);

const nothing = () => {};
/** Has every method, and each does nothing. */
const inert = (fields = {}) => new Proxy(fields, { get: (own, name) => (name in own ? own[name] : nothing) });

class Element {
  nodes = [];
  attributes = {};
  dataset = {};
  style = inert();
  className = "";
  parentNode = null;
  clientWidth = 300;
  clientHeight = 200;
  #listeners = [];
  classList = {
    contains: (name) => this.className.split(" ").includes(name),
    toggle: (name, isOn) => {
      this.className = [...this.className.split(" ").filter((own) => own !== name), isOn ? name : ""].join(" ").trim();
    },
    add: (name) => this.classList.toggle(name, true),
    remove: (name) => this.classList.toggle(name, false),
  };

  constructor(tag) {
    this.tag = tag;
  }

  get children() {
    return this.nodes.filter((node) => node instanceof Element);
  }

  get all() {
    return this.children.flatMap((child) => [child, ...child.all]);
  }

  get textContent() {
    return this.nodes.map((node) => node.textContent ?? node).join("");
  }

  set textContent(text) {
    this.replaceChildren(text);
  }

  get isConnected() {
    return document.body.contains(this);
  }

  append(...nodes) {
    for (const node of nodes.filter((node) => node instanceof Element)) {
      node.remove();
      node.parentNode = this;
    }
    this.nodes.push(...nodes);
  }

  replaceChildren(...nodes) {
    for (const child of this.children) child.remove();
    this.nodes = [];
    this.append(...nodes);
  }

  appendChild(node) {
    this.append(node);
    return node;
  }

  remove() {
    this.parentNode?.nodes.splice(this.parentNode.nodes.indexOf(this), 1);
    this.parentNode = null;
  }

  setAttribute(name, value) {
    if (name === "class") this.className = value;
    else this.attributes[name] = value;
  }

  /** Knows tags, classes and attributes' names, and `:not` of a class. */
  matches(selector) {
    return selector.match(/:not\(.+?\)|[.[]?[\w-]+/g).every((part) => {
      if (part[0] === ":") return !this.matches(part.slice(5, -1));
      if (part[0] === ".") return this.classList.contains(part.slice(1));
      return part[0] === "[" ? part.slice(1) in this.attributes : part === this.tag;
    });
  }

  addEventListener(type, listener, { signal } = {}) {
    this.#listeners.push({ type, listener, signal });
  }

  /** Calls the listeners of this element, and then of those around it. */
  fire(type, fields = {}) {
    const path = [];
    for (let element = this; element; element = element.parentNode) path.push(element);
    const event = inert({ type, target: this, detail: 0, composedPath: () => path, ...fields });
    for (const { type: heard, listener, signal } of path.flatMap((element) => element.#listeners))
      if (heard === type && !signal?.aborted) listener(event);
  }

  prepend = (...nodes) => this.replaceChildren(...nodes, ...this.nodes);
  before = (node) => this.parentNode.append(node);
  contains = (other) => other === this || Boolean(other?.parentNode && this.contains(other.parentNode));
  closest = (selector) => (this.matches(selector) ? this : this.parentNode?.closest(selector));
  hasChildNodes = () => this.nodes.length > 0;
  getAttribute = (name) => this.attributes[name] ?? null;
  querySelectorAll = (selector) => this.all.filter((element) => element.matches(selector));
  querySelector = (selector) => this.querySelectorAll(selector)[0] ?? null;
  getBoundingClientRect = () => ({ x: 0, y: 0, left: 0, top: 0, width: 300, height: 200 });
  click = () => this.fire("click");
  focus = () => Object.assign(document, { focused: this });
  animate = () => ({ finished: Promise.resolve(), finish: nothing });
  getAnimations = () => [];
  getContext = () => inert({ canvas: this });
  decode = async () => {};
  toggleAttribute = nothing;
}

const window = new Element("window");
const items = { "war.settings": JSON.stringify({ version: 1, settings: { muted: true } }) };
const tagged = (tag) => ({ [Symbol.hasInstance]: (element) => element.tag === tag });

Object.assign(globalThis, {
  Element,
  HTMLButtonElement: tagged("button"),
  HTMLInputElement: tagged("input"),
  Image: Element,
  innerWidth: 390,
  innerHeight: 844,
  devicePixelRatio: 1,
  location: new URL("http://localhost/"),
  history: inert({ state: null }),
  navigator: { language: "en-US", languages: ["en-US"], userAgent: "" },
  addEventListener: window.addEventListener.bind(window),
  matchMedia: () => ({ matches: false }),
  localStorage: {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
    removeItem: (key) => delete items[key],
  },
  document: inert({
    hidden: false,
    documentElement: new Element("html"),
    body: window.appendChild(new Element("body")),
    createElement: (tag) => new Element(tag),
    createElementNS: (_, tag) => new Element(tag),
    importNode: () => new Element("svg"),
    querySelector: (selector) => document.body.querySelector(selector),
    get activeElement() {
      return this.focused?.isConnected ? this.focused : this.body;
    },
  }),
  DOMParser: class {
    parseFromString = () => ({ documentElement: new Element("svg") });
  },
  ResizeObserver: class {
    observe = nothing;
    disconnect = nothing;
  },
  // Its script never arrives, so the bots answer from this thread.
  Worker: class {
    postMessage = () => queueMicrotask(() => this.onerror());
    terminate = nothing;
  },
});

/** Presses a key as a browser does: Enter and Space click a button that has the focus, unless that is prevented. */
export function pressKey(code, key = code) {
  const target = document.activeElement;
  let isPrevented = false;
  const preventDefault = () => {
    isPrevented = true;
  };
  target.fire("keydown", { code, key, preventDefault, repeat: false, ctrlKey: false, metaKey: false, altKey: false });
  if (!isPrevented && target.tag === "button" && ["Enter", "Space"].includes(code)) target.click();
}

const FRAME_MS = 100;
let now = 0;
const timers = new Set();
const real = { setTimeout, clearTimeout };

/** Lets promises settle. An import goes through the loader's thread, and this one waits behind any before it. */
export async function settle() {
  await new Promise(setImmediate);
  await import("node:os");
  await new Promise(setImmediate);
}

export function stopTheClock() {
  performance.now = () => now;
  globalThis.clearTimeout = (timer) => timers.delete(timer) || real.clearTimeout(timer);
  globalThis.setTimeout = (run, ms = 0, ...values) => {
    // Node's fetch talks to a real server, so its own timeouts stay on the real clock.
    if (new Error("who asks").stack.split("\n")[2].includes("undici")) return real.setTimeout(run, ms, ...values);
    const timer = { run: () => run(...values), at: now + Math.max(ms, 0) };
    timers.add(timer);
    return timer;
  };
  globalThis.requestAnimationFrame = (run) => setTimeout(run, FRAME_MS, now + FRAME_MS);
}

export async function pass(ms) {
  const end = now + ms;
  for (;;) {
    await settle();
    const [timer] = [...timers].sort((a, b) => a.at - b.at);
    if (!timer || timer.at > end) break;
    timers.delete(timer);
    now = Math.max(now, timer.at);
    timer.run();
  }
  now = end;
}
