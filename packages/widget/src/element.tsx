import { render } from "preact";
import { App } from "./app.tsx";
import { ATTRIBUTES, type Attributes } from "./host/attributes.ts";
import type { BriscolaGameElement } from "./public.ts";

/** The custom element: one shadow root, and a Preact tree that lives for as long as it is in a document. */
export class BriscolaGame extends HTMLElement implements BriscolaGameElement {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: "open" });
  #record: BriscolaGameElement["record"] = null;

  get record(): BriscolaGameElement["record"] {
    return this.#record;
  }

  set record(record: BriscolaGameElement["record"]) {
    this.#record = record;
    this.#update();
  }

  connectedCallback(): void {
    // A record that was set before the element was defined hides the setter.
    const { record } = this;
    Reflect.deleteProperty(this, "record");
    this.record = record;
  }

  disconnectedCallback(): void {
    this.#update();
  }

  attributeChangedCallback(): void {
    this.#update();
  }

  /** Waits a moment, so that several changes count as one and moving the element keeps its socket. */
  #update(): void {
    queueMicrotask(() => {
      const attributes = Object.fromEntries(ATTRIBUTES.map((name) => [name, this.getAttribute(name)])) as Attributes;
      render(this.isConnected && <App root={this.#root} attributes={attributes} record={this.#record} />, this.#root);
    });
  }
}
