// Shows one state of an explorer. Python has worked them all out: states.py gives the format.
(() => {
  /**
   * @typedef {string | (string | number)[]} Value
   * @typedef {[string, Record<string, Value>, Value, Shape[]]} Shape
   * @typedef {{caption: string, stops: string[], first: number, buttons: boolean}} Control
   * @typedef {{style: string, hint: string, controls: Control[], panels: Shape[], lines: Value[],
   *   columns: [number[], (string | number)[]][]}} States
   * @typedef {{moves: number[], along: string, place: Value}} Handle
   */

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string)[]} children
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  function make(tag, properties, ...children) {
    const element = document.createElement(tag);
    Object.assign(element, properties);
    element.append(...children);
    if (element.className) element.part.add(element.className);
    return element;
  }

  /** @param {(string | number)[]} runs */
  const unpacked = (runs) =>
    runs.flatMap((run, at) => (typeof run === "string" ? run : Array(run).fill(runs[at - 1])));

  class View {
    /** @type {(() => void)[]} */
    updates = [];

    /** @param {ShadowRoot} root @param {States} states */
    constructor(root, states) {
      this.controls = states.controls;
      this.chosen = states.controls.map((control) => control.first);
      this.columns = states.columns.map(([controls, runs]) => ({
        controls,
        values: unpacked(runs),
      }));
      this.rows = states.controls.map((control, at) => this.row(control, at));
      const lines = states.lines.map((line) => {
        const paragraph = make("p", {});
        this.follow(line, (words) => (paragraph.textContent = words));
        return paragraph;
      });
      root.append(
        make("style", {}, states.style),
        make("p", { className: "hint" }, states.hint),
        make("div", { className: "panels" }, ...states.panels.map((shape) => this.panel(shape))),
        make("div", { className: "controls" }, ...this.rows),
        make("div", { className: "lines", role: "status" }, ...lines),
      );
      this.choose(this.chosen);
    }

    /** @param {Value} value */
    read(value, chosen = this.chosen) {
      if (typeof value === "string") return value;
      /** @param {number} place @param {number} at */
      const within = (place, at) => place * this.controls[at].stops.length + chosen[at];
      /** @param {{controls: number[], values: string[]}} column */
      const lookUp = ({ controls, values }) => values[controls.reduce(within, 0)];
      return value
        .map((part) => (typeof part === "string" ? part : lookUp(this.columns[part])))
        .join("");
    }

    /** Call `show` whenever a value changes. @param {Value} value @param {(now: string) => void} show */
    follow(value, show) {
      let shown = "";
      const update = () => {
        const now = this.read(value);
        if (now !== shown) show((shown = now));
      };
      update();
      if (typeof value !== "string") this.updates.push(update);
    }

    /** @param {number[]} chosen */
    choose(chosen) {
      this.chosen = chosen;
      this.updates.forEach((update) => update());
    }

    /** @param {number} at */
    focus(at) {
      const input = this.rows[at].querySelector(":checked, [type=range]");
      if (input instanceof HTMLElement) input.focus({ preventScroll: true });
    }

    /** @param {Control} control @param {number} at */
    row({ caption, stops, buttons }, at) {
      const row = make("div", { className: "control" }, make("span", {}, caption));
      if (buttons) {
        Object.assign(row, { role: "radiogroup", ariaLabel: caption });
        stops.forEach((stop, place) => {
          const input = make("input", { type: "radio", name: `${at}`, value: `${place}` });
          this.updates.push(() => (input.checked = this.chosen[at] === place));
          row.append(make("label", {}, input, stop));
        });
      } else {
        const input = make("input", {
          type: "range",
          max: `${stops.length - 1}`,
          ariaLabel: caption,
        });
        const readout = make("b", { ariaHidden: "true" });
        // As wide as its longest stop, or the track would shift under the pointer.
        readout.style.width = `${Math.min(16, Math.max(...stops.map((stop) => stop.length)) + 1)}ch`;
        this.updates.push(() => {
          input.valueAsNumber = this.chosen[at];
          input.ariaValueText = readout.textContent = stops[this.chosen[at]];
        });
        row.append(input, readout);
      }
      row.addEventListener("input", ({ target }) => {
        if (target instanceof HTMLInputElement) this.choose(this.chosen.with(at, +target.value));
      });
      row.addEventListener("click", () => this.focus(at)); // JupyterLab gives the focus to the cell
      row.addEventListener("keydown", (event) => {
        if (/^(Arrow|Home|End)/.test(event.key)) event.stopPropagation();
        if (/^(Page| $)/.test(event.key) && event.target instanceof HTMLElement) {
          event.preventDefault(); // these keys turn a deck's page, and must leave the control behind
          event.target.blur();
        }
      });
      return row;
    }

    /** @param {Shape} shape @param {Handle[]} handles  The handles inside it are added to these. */
    draw([tag, attributes, words, children], handles) {
      const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
      for (const [name, value] of Object.entries(attributes)) {
        this.follow(value, (now) =>
          now ? element.setAttribute(name, now) : element.removeAttribute(name),
        );
      }
      this.follow(words, (now) => (element.textContent = now));
      element.append(...children.map((child) => this.draw(child, handles)));
      const { moves, along = "" } = element.dataset;
      if (moves) handles.push({ moves: JSON.parse(moves), along, place: attributes.style });
      return element;
    }

    /** The state that brings a handle nearest to a point. @param {Handle} handle @param {number[]} point */
    nearest({ moves, along, place }, point) {
      /** @param {number[]} chosen */
      const distance = (chosen) => {
        const spot = this.read(place, chosen)
          .match(/-?[\d.]+/g)
          ?.map(Number);
        if (!spot) return Infinity;
        return Math.hypot(
          ...["x", "y"].map((axis, at) => +along.includes(axis) * (spot[at] - point[at])),
        );
      };
      let best = this.chosen;
      for (const at of moves) {
        for (const stop of this.controls[at].stops.keys()) {
          if (distance(best.with(at, stop)) < distance(best)) best = best.with(at, stop);
        }
      }
      return best;
    }

    /** @param {Shape} shape */
    panel(shape) {
      /** @type {Handle[]} */
      const handles = [];
      const panel = /** @type {SVGSVGElement} */ (this.draw(shape, handles));
      const { width, height } = panel.viewBox.baseVal;
      const [handle] = handles;
      panel.part.add("panel");
      panel.style.setProperty("--width", `${width}`);
      if (handle) panel.dataset.drag = handle.along;

      /** @param {PointerEvent} event */
      const drag = (event) => {
        if (!handle) return;
        const box = panel.getBoundingClientRect();
        const scale = Math.min(box.width / width, box.height / height);
        const x = width / 2 + (event.clientX - box.x - box.width / 2) / scale;
        const y = height / 2 + (event.clientY - box.y - box.height / 2) / scale;
        this.choose(this.nearest(handle, [x, y]));
      };
      /** @type {Element | null} */
      let pressed = null;
      panel.addEventListener("pointerdown", (event) => {
        if (event.button || !(event.target instanceof Element)) return;
        pressed = event.target;
        panel.setPointerCapture(event.pointerId);
        if (event.pointerType !== "touch") drag(event); // a finger may only be starting to scroll
      });
      panel.addEventListener("pointermove", (event) => pressed && drag(event));
      panel.addEventListener("pointercancel", () => (pressed = null));
      panel.addEventListener("pointerup", (event) => {
        if (!pressed) return;
        const tapped = pressed.closest("[data-tap]")?.getAttribute("data-tap");
        const [at, stop] = tapped ? JSON.parse(tapped) : (handle?.moves ?? []);
        if (tapped) this.choose(this.chosen.with(at, stop));
        else drag(event);
        pressed = null;
        if (at !== undefined) this.focus(at);
      });
      return panel;
    }
  }

  class Explorer extends HTMLElement {
    connectedCallback() {
      // JupyterLab attaches a cell again each time that it scrolls into view.
      if (this.shadowRoot) return;
      new View(this.attachShadow({ mode: "open" }), JSON.parse(this.dataset.states ?? ""));
    }
  }

  if (!customElements.get("course-explorer")) customElements.define("course-explorer", Explorer);
})();
