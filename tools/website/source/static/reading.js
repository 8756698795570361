// Help on a narrow screen: what is too wide says that it scrolls, and a picture can be enlarged.
/* global make, say */

/** @param {HTMLElement} box */
function sayWhenItScrolls(box) {
  const hint = make("p", say("Scroll sideways to see the rest →"));
  hint.className = "scroll-hint";
  hint.hidden = true;
  box.after(hint);
  const watcher = new ResizeObserver(() => {
    hint.hidden = box.scrollWidth <= box.clientWidth + 2;
    box.tabIndex = hint.hidden ? -1 : 0; // so that the arrow keys can scroll it
  });
  watcher.observe(box);
  // A formula gets its width only when MathJax has drawn it.
  new MutationObserver(() => {
    watcher.unobserve(box);
    watcher.observe(box);
  }).observe(box, { childList: true });
}

/** @param {HTMLImageElement} picture */
function enlarge(picture) {
  const large = make("img");
  Object.assign(large, { src: picture.src, alt: picture.alt });
  const dialog = make("dialog", make("button", say("Close")), large);
  dialog.className = "enlarged";
  dialog.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {HTMLImageElement} picture */
function offerToEnlarge(picture) {
  const button = make("button");
  button.className = "enlarge";
  button.title = say("Enlarge this picture");
  button.onclick = () => enlarge(picture);
  picture.replaceWith(button);
  button.append(picture, make("span", say("Enlarge")));
}

/** Whether several lines are padded into columns, which wrapping would spoil. @param {string} text */
const hasColumns = (text) =>
  text.split("\n").filter((line) => /\S( {2,}|\t)\S/.test(line)).length > 1;

document.addEventListener("DOMContentLoaded", () => {
  for (const printed of document.querySelectorAll(":is(.cell_output, .highlight-text) pre")) {
    printed.classList.toggle("columns", hasColumns(printed.textContent));
  }
  const wide = "div.math, .pst-scrollable-table-container, .text_html:has(table), pre.columns";
  for (const box of document.querySelectorAll(`.bd-article :is(${wide})`)) {
    if (box instanceof HTMLElement) sayWhenItScrolls(box);
  }
  for (const picture of document.querySelectorAll(".bd-article img:not(a *, .explorer *)")) {
    if (picture instanceof HTMLImageElement) offerToEnlarge(picture);
  }
});
