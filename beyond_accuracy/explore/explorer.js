// Shows one state of an explorer. Python has worked them all out: states.py gives the format.
(() => {
  /**
   * @typedef {string | (string | number)[]} Value
   * @typedef {[string, Record<string, Value>, Value, Shape[]]} Shape
   * @typedef {{caption: string, stops: string[], first: number, buttons: boolean}} Control
   * @typedef {{style: string, hint: string, controls: Control[], panels: Shape[], lines: Value[],
   *   columns: [number[], (string | number)[]][]}} States
   * @typedef {{moves: number[], along: string, place: Value}} Handle
   * @typedef {{x: number, y: number}} Point  A place in the window.
   * @typedef {{place: () => Point | undefined, moveTo: (point: Point) => void, control: number}} Grip
   * @typedef {{element: Element, grips: Grip[]}} Surface  A panel, or a slider's track.
   */

  const REACH = 24; // a finger holds a grip from so many pixels away
  const TREMOR = 8; // and may move so far in a tap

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

  /** @param {{clientX: number, clientY: number}} event */
  const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

  /** @param {Point | undefined} a @param {Point} b */
  const gap = (a, b) => (a ? Math.hypot(a.x - b.x, a.y - b.y) : Infinity);

  class View {
    /** @type {(() => void)[]} */
    updates = [];
    /** @type {Surface[]} */
    surfaces = [];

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
        row.append(this.track(input, at), readout);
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

    /**
     * The input takes only keys, since a browser's own slider jumps to a finger that is scrolling.
     * @param {HTMLInputElement} input @param {number} at
     */
    track(input, at) {
      const element = make("span", { className: "track" }, input);
      const last = +input.max;
      const course = () => {
        const { x, y, width, height } = input.getBoundingClientRect();
        const knob = (16 * width) / input.offsetWidth; // a deck is scaled
        return { left: x + knob / 2, step: (width - knob) / (last || 1), y: y + height / 2 };
      };
      const place = () => {
        const { left, step, y } = course();
        return { x: left + step * this.chosen[at], y };
      };
      /** @param {Point} point */
      const moveTo = ({ x }) => {
        const { left, step } = course();
        const stop = Math.max(0, Math.min(last, Math.round((x - left) / step)));
        this.choose(this.chosen.with(at, stop));
      };
      this.surfaces.push({ element, grips: [{ place, moveTo, control: at }] });
      return element;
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

    /** Where a handle lies in its panel, unless it is hidden. @param {Handle} handle */
    spot({ place }, chosen = this.chosen) {
      return this.read(place, chosen)
        .match(/-?[\d.]+/g)
        ?.map(Number);
    }

    /** The state that brings a handle nearest to a point. @param {Handle} handle @param {number[]} point */
    nearest(handle, point) {
      const { moves, along } = handle;
      /** @param {number[]} chosen */
      const distance = (chosen) => {
        const spot = this.spot(handle, chosen);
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
      panel.part.add("panel");
      panel.style.setProperty("--width", `${width}`);
      if (handles.length) panel.dataset.drag = "";

      const frame = () => {
        const box = panel.getBoundingClientRect();
        const scale = Math.min(box.width / width, box.height / height);
        const left = box.x + (box.width - scale * width) / 2;
        return { left, top: box.y + (box.height - scale * height) / 2, scale };
      };
      const grips = handles.map((handle) => ({
        control: handle.moves[0],
        place: () => {
          const { left, top, scale } = frame();
          const spot = this.spot(handle);
          return spot && { x: left + scale * spot[0], y: top + scale * spot[1] };
        },
        /** @param {Point} point */
        moveTo: ({ x, y }) => {
          const { left, top, scale } = frame();
          this.choose(this.nearest(handle, [(x - left) / scale, (y - top) / scale]));
        },
      }));
      this.surfaces.push({ element: panel, grips });
      return panel;
    }
  }

  /**
   * A mouse drags from anywhere. A finger drags only a grip, and elsewhere it taps or scrolls.
   * @param {HTMLElement} host @param {View} view
   */
  function followPointers(host, view) {
    /**
     * @type {{start: Point, target: Element, before: number[], isTap: boolean, held?: Grip,
     *   anchor: Point} | undefined}
     */
    let press;
    /** @type {number | undefined} */
    let used; // the control that the last press moved
    /** @param {Event} event */
    const targetOf = (event) => /** @type {Element} */ (event.composedPath()[0]);
    /** @param {Element} target */
    const gripOf = (target) => view.surfaces.find((s) => s.element.contains(target))?.grips[0];
    /** @param {Element} target @param {Point} point */
    const gripNear = (target, point) =>
      (target.closest("label") ? [] : view.surfaces)
        .flatMap((surface) => surface.grips)
        .filter((grip) => gap(grip.place(), point) <= REACH)
        .sort((a, b) => gap(a.place(), point) - gap(b.place(), point))[0];
    const focus = () => used !== undefined && view.focus(used);

    // Not by touch-action, which Safari does not reliably honour on the shapes of an SVG.
    /** @param {TouchEvent} event */
    const keepFromScrolling = (event) => {
      if (!event.cancelable)
        press = undefined; // the page was still gliding
      else if (gripNear(targetOf(event), pointOf(event.touches[0]))) event.preventDefault();
    };
    host.addEventListener("touchstart", keepFromScrolling, { passive: false });

    host.addEventListener("pointerdown", (event) => {
      if (event.button || !event.isPrimary) return;
      used = undefined;
      const [start, target, isMouse] = [
        pointOf(event),
        targetOf(event),
        event.pointerType === "mouse",
      ];
      const held = isMouse ? gripOf(target) : gripNear(target, start);
      // A grip moves as far as the finger does, and does not jump to lie under it.
      const anchor = (!isMouse && held?.place()) || start;
      press = { start, target, before: view.chosen, isTap: true, held, anchor };
      if (held) target.setPointerCapture(event.pointerId);
      if (isMouse) held?.moveTo(start);
    });
    host.addEventListener("pointermove", (event) => {
      if (!press || !event.isPrimary) return;
      const { start, anchor, held } = press;
      const now = pointOf(event);
      press.isTap &&= gap(start, now) <= TREMOR;
      held?.moveTo({ x: anchor.x + now.x - start.x, y: anchor.y + now.y - start.y });
    });
    host.addEventListener("pointercancel", (event) => {
      if (!press || !event.isPrimary) return;
      view.choose(press.before);
      press = undefined;
    });
    host.addEventListener("pointerup", (event) => {
      if (!press || !event.isPrimary) return;
      const { target, isTap, held, before } = press;
      press = undefined;
      const tapped = isTap && target.closest("[data-tap]")?.getAttribute("data-tap");
      const grip = held ?? (isTap ? gripOf(target) : undefined);
      if (tapped) {
        const [at, stop] = JSON.parse(tapped);
        view.choose(view.chosen.with(at, stop));
        used = at;
      } else if (grip) {
        const hasMoved = view.chosen.some((stop, at) => stop !== before[at]);
        if (isTap && !hasMoved) grip.moveTo(pointOf(event));
        used = grip.control;
      }
      focus();
    });
    // After a tap, the browser has moved the focus again. A click made by a key has no detail.
    host.addEventListener("click", (event) => event.detail && focus());
  }

  /**
   * JupyterLab gets the keys that save and run. Arrows and letters would move or delete its cells.
   * @param {HTMLElement} host
   */
  function shareKeys(host) {
    host.addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey, altKey }) => {
      const runs = key === "Enter" && (shiftKey || altKey);
      const isForJupyter = ctrlKey || metaKey || runs || key === "Escape";
      host.toggleAttribute("data-lm-suppress-shortcuts", !isForJupyter);
    });
  }

  class Explorer extends HTMLElement {
    connectedCallback() {
      // JupyterLab attaches a cell again each time that it scrolls into view.
      if (this.shadowRoot) return;
      const states = JSON.parse(this.dataset.states ?? "");
      followPointers(this, new View(this.attachShadow({ mode: "open" }), states));
      shareKeys(this);
    }
  }

  if (!customElements.get("course-explorer")) customElements.define("course-explorer", Explorer);
})();
