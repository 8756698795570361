// Opened from disk, a browser shows a notebook's JSON and will not save it, so we hand it a copy.

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[download][href$='.ipynb']");
  if (location.protocol !== "file:" || !(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const script = document.createElement("script");
  script.src = `${link.href}.js`;
  script.onload = () => {
    const bytes = Uint8Array.from(atob(script.dataset.content ?? ""), (c) => c.charCodeAt(0));
    const copy = document.createElement("a");
    copy.href = URL.createObjectURL(new Blob([bytes], { type: "application/x-ipynb+json" }));
    copy.download = decodeURIComponent(link.pathname.split("/").pop() ?? "");
    copy.click();
    script.remove();
  };
  document.head.append(script);
});
