// Keeps explorers and options alike on the projector and in the speaker's window, as reveal.js does
// the slide. That window frames two copies of the deck. From disk, only messages can reach them.
(() => {
  /** @typedef {{read: () => number, write: (value: number) => void}} Setting */
  /** @typedef {[at: number, value: number][]} Changes */

  const CALL_EVERY = 1000; // milliseconds
  const PATIENCE = 3; // calls that may go unanswered

  /** @param {HTMLDetailsElement} fold @returns {Setting} */
  const ofFold = (fold) => ({ read: () => +fold.open, write: (value) => (fold.open = !!value) });

  /** An explorer's slider, or its row of buttons. @param {Element} row @returns {Setting} */
  function ofControl(row) {
    const inputs = [...row.querySelectorAll("input")];
    return {
      read: () => +(inputs.find((input) => input.checked) ?? inputs[0]).value,
      write(value) {
        const input = inputs[0].type === "range" ? inputs[0] : inputs[value];
        input.value = `${value}`;
        input.dispatchEvent(new Event("input", { bubbles: true }));
      },
    };
  }

  const settings = [...document.querySelectorAll(".part :is(details, .explorer)")].flatMap(
    (element) =>
      element instanceof HTMLDetailsElement
        ? ofFold(element)
        : [...(element.shadowRoot?.querySelectorAll(".control") ?? [])].map(ofControl),
  );
  const readAll = () => settings.map((setting) => setting.read());
  let shared = readAll();
  /** @type {Window | null} */
  let partner = null;

  /** @param {Changes} changes */
  const send = (changes) => partner?.postMessage({ deck: location.pathname, changes }, "*");

  function sendWhatChanged() {
    const now = readAll();
    const changes = [...now.entries()].filter(([at, value]) => value !== shared[at]);
    shared = now;
    if (changes.length) send(changes);
  }

  /** @param {(source: Window) => boolean} isPartner @param {(source: Window) => void} heard */
  function share(isPartner, heard) {
    // An explorer does not announce a drag, so we look after anything that could have moved it.
    const uses = ["input", "pointerdown", "pointermove", "pointerup", "pointercancel"];
    for (const event of uses) addEventListener(event, sendWhatChanged);
    addEventListener("toggle", sendWhatChanged, { capture: true });
    addEventListener("message", (event) => {
      const source = /** @type {Window | null} */ (event.source);
      if (event.data?.deck !== location.pathname || !source || !isPartner(source)) return;
      sendWhatChanged(); // a fold's toggle may still be on its way
      for (const [at, value] of event.data.changes) settings[at].write(value);
      shared = readAll();
      heard(source);
    });
  }

  /** @param {"followed" | "cut-off" | "preview"} id */
  function showNotice(id) {
    for (const notice of document.querySelectorAll("body > .notice")) {
      notice.toggleAttribute("hidden", notice.id !== id);
    }
  }

  function beTheProjector() {
    share(
      (source) => source.parent?.opener === window,
      (source) => {
        const isNew = source !== partner;
        partner = source;
        send(isNew ? [...shared.entries()] : []);
      },
    );
  }

  /** It keeps calling, so that a projector which has been reloaded finds it again. */
  function beTheSpeakersSlide() {
    let unanswered = 0;
    partner = parent.opener;
    share(
      (source) => source === partner,
      () => {
        unanswered = 0;
        showNotice("followed");
      },
    );
    send([]);
    setInterval(() => {
      if (++unanswered > PATIENCE) showNotice("cut-off");
      send([]);
    }, CALL_EVERY);
  }

  /** If it kept the focus, the clicker would turn the preview and leave the projector behind. */
  function beThePreview() {
    showNotice("preview");
    document.querySelector(".reveal")?.setAttribute("inert", "");
    addEventListener("focus", () => setTimeout(() => parent.focus()));
  }

  const query = new URLSearchParams(location.search); // as reveal.js's speaker window sets it
  if (!query.has("receiver")) beTheProjector();
  else if (query.has("postMessageEvents")) beTheSpeakersSlide();
  else beThePreview();
})();
