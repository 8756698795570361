// Starts a deck, opens each answer at its key press, and keeps keys away from what is not on show.
(() => {
  const globals = /** @type {any} */ (window);
  const { Reveal } = globals;

  /** @type {WeakMap<Element, boolean>} */
  const wasDue = new WeakMap();

  /** Only as its turn comes or goes, so that an option opened by hand stays open meanwhile. */
  function openAnswers() {
    for (const answer of document.querySelectorAll(".part details.fragment")) {
      const isDue = answer.classList.contains("visible");
      if (isDue === (wasDue.get(answer) ?? false)) continue;
      wasDue.set(answer, isDue);
      for (const option of answer.closest(".part")?.querySelectorAll("details") ?? []) {
        option.open = isDue && option === answer;
      }
    }
  }

  /** The parts and not the slides, since a click on a slide must choose it in the overview. */
  function lockWhatIsHidden() {
    const slide = Reveal.isOverview() || Reveal.isPaused() ? null : Reveal.getCurrentSlide();
    for (const part of document.querySelectorAll(".part")) {
      const isHidden = part.parentElement !== slide || part.matches(".fragment:not(.visible)");
      const focused = document.activeElement;
      if (isHidden && focused instanceof HTMLElement && part.contains(focused)) focused.blur();
      part.toggleAttribute("inert", isHidden);
    }
  }

  // A deck prints whole as it is, so ?print-pdf has nothing to add.
  if (/print-pdf/.test(location.search)) history.replaceState(null, "", location.pathname);
  Reveal.initialize({
    width: 1280,
    height: 720,
    margin: 0,
    maxScale: 4,
    center: false,
    display: "flex",
    hash: true,
    slideNumber: "c/t",
    transition: "none",
    scrollActivationWidth: null,
    plugins: [globals.RevealNotes],
  });
  // The speaker's copy starts at the top of its slide, and must not send the projector back there.
  const { postMessageEvents } = Reveal.getConfig();
  Reveal.configure({ postMessageEvents: false });
  Reveal.on("ready", () => Reveal.configure({ postMessageEvents }));

  const moves = ["ready", "slidechanged", "fragmentshown", "fragmenthidden"];
  for (const event of moves) Reveal.on(event, openAnswers);
  for (const event of [...moves, "overviewshown", "overviewhidden", "paused", "resumed"]) {
    Reveal.on(event, lockWhatIsHidden);
  }
})();
