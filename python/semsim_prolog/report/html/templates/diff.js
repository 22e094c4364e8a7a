"use strict";
{
  const rows = [...document.querySelectorAll("#versions > .row")];
  const boxes = [...document.querySelectorAll("#kinds input")];
  const position = document.getElementById("position");
  let current = null;

  const shown = () => rows.filter((row) => !row.hidden && row.dataset.kind !== "unchanged");

  const tell = () => {
    const changes = shown();
    const at = changes.indexOf(current);
    position.textContent = at < 0 ? `${changes.length} shown` : `${at + 1} of ${changes.length}`;
  };

  const filter = () => {
    const wanted = new Set(boxes.filter((box) => box.checked).map((box) => box.value));
    for (const row of rows) row.hidden = !wanted.has(row.dataset.kind);
    tell();
  };

  // The current change may have been filtered out, so its neighbours are found by position.
  const step = (forward) => {
    const changes = forward ? shown() : shown().reverse();
    const beyond = forward ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
    const next = changes.find((row) => current?.compareDocumentPosition(row) & beyond) ?? changes[0];
    next?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: "center" });
  };

  document.getElementById("versions").addEventListener("focusin", (event) => {
    current = event.target.closest("article");
    tell();
  });
  document.getElementById("kinds").addEventListener("change", filter);
  document.getElementById("next").addEventListener("click", () => step(true));
  document.getElementById("previous").addEventListener("click", () => step(false));
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (["n", "j"].includes(event.key)) step(true);
    if (["p", "k"].includes(event.key)) step(false);
  });
  filter();
}
