"use strict";
{
  const versions = document.getElementById("versions");
  const inOrder = [...versions.children];
  const party = document.getElementById("party");
  const ranked = document.getElementById("ranked");
  const meaning = document.getElementById("meaning");
  let rows = inOrder;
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
    if (ranked.checked) wanted.delete("unchanged");
    const affects = (row) => !party?.value || row.dataset.parties?.split(" ").includes(party.value);
    const matters = (row) => !meaning.checked || "meaning" in row.dataset;
    for (const row of rows) row.hidden = !(wanted.has(row.dataset.kind) && affects(row) && matters(row));
    tell();
  };

  const order = () => {
    const weight = (row) => Number(row.dataset.significance ?? -1);
    rows = ranked.checked ? [...inOrder].sort((a, b) => weight(b) - weight(a)) : inOrder;
    for (const row of rows) versions.append(row);
    current = null;
    filter();
  };

  // The current change may have been filtered out, so its neighbours are found by position.
  const step = (forward) => {
    const changes = forward ? shown() : shown().reverse();
    const beyond = forward ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
    const next = changes.find((row) => current?.compareDocumentPosition(row) & beyond) ?? changes[0];
    if (!next) return;
    next.focus({ preventScroll: true });
    // scrollIntoView would also move a page that frames this one, and the buttons with it.
    scrollBy(0, next.getBoundingClientRect().top - innerHeight / 3);
  };

  versions.addEventListener("focusin", (event) => {
    current = event.target.closest("article");
    tell();
  });
  document.getElementById("kinds").addEventListener("change", filter);
  party?.addEventListener("change", filter);
  meaning.addEventListener("change", filter);
  ranked.addEventListener("change", order);
  document.getElementById("next").addEventListener("click", () => step(true));
  document.getElementById("previous").addEventListener("click", () => step(false));
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target === party) return;
    if (["n", "j"].includes(event.key)) step(true);
    if (["p", "k"].includes(event.key)) step(false);
  });
  filter();
}
