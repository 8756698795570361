// Runs a reader's code in a worker, which is started on first use and ended if the code runs on.
/* exported runPython */

/** @typedef {{verdict?: Verdict, printed?: string, trouble?: string}} Outcome */

const runPython = (() => {
  const address = new URL(
    "python-worker.js",
    /** @type {HTMLScriptElement} */ (document.currentScript).src,
  );
  const SECONDS = 10;
  /** @type {Worker | null} */
  let worker = null;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {string} code @param {(news: string) => void} tell @returns {Promise<Outcome>} */
  const send = (code, tell) =>
    new Promise((resolve) => {
      let timer = 0;
      /** @param {Outcome} outcome */
      const giveUp = (outcome) => {
        worker?.terminate();
        worker = null;
        clearTimeout(timer);
        resolve(outcome);
      };
      const message = `Your code was still running after ${SECONDS} seconds, so it was stopped. Look for a loop that never ends.`;
      worker ??= new Worker(address, { type: "module" });
      worker.onerror = () => giveUp({ trouble: "Python could not be started. Try again." });
      worker.onmessage = ({ data }) => {
        if (data.news) tell(data.news);
        if (data.started) {
          timer = setTimeout(giveUp, SECONDS * 1000, { verdict: { status: "wrong", message } });
        }
        if (data.trouble) giveUp(data);
        if (data.outcome) {
          clearTimeout(timer);
          resolve(data.outcome);
        }
      };
      worker.postMessage(code);
    });

  /** @param {string} code @param {(news: string) => void} tell @returns {Promise<Outcome>} */
  return async (code, tell) => {
    if (location.protocol === "file:") {
      return {
        trouble:
          "A browser will not run Python in a page opened from disk. In a terminal, go to the " +
          "site's folder and enter python -m http.server --bind 127.0.0.1, then open " +
          "http://127.0.0.1:8000. Copy your code across, since each address keeps its own answers.",
      };
    }
    const outcome = queue.then(() => send(code, tell));
    queue = outcome;
    return outcome;
  };
})();
