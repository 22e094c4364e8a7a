"use strict";

// Joins aligned words with curves, and lights up a word's partners under the pointer or focus.

const SVG = "http://www.w3.org/2000/svg";
const keysOf = (element) => element.dataset.keys.split(" ");

function isOneLine(sentence) {
  return sentence.offsetHeight < 1.5 * parseFloat(getComputedStyle(sentence).lineHeight);
}

function curve(key, a, b, origin) {
  const from = [...a.getClientRects()].at(-1);
  const to = b.getClientRects()[0];
  const isConflict = key.startsWith("c");
  const shift = (isConflict ? 5 : 0) - origin.left;
  const [x1, x2] = [from, to].map((box) => box.left + box.width / 2 + shift);
  const [y1, y2] = [from.bottom - origin.top, to.top - origin.top];
  const middle = (y1 + y2) / 2;
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", `M${x1} ${y1}C${x1} ${middle} ${x2} ${middle} ${x2} ${y2}`);
  path.classList.toggle("conflict", isConflict);
  path.classList.toggle("assumed", key.startsWith("s"));
  path.dataset.keys = key;
  return path;
}

function drawLinks(panel) {
  panel.querySelector(".links")?.remove();
  const sentences = [...panel.querySelectorAll(".sentence")];
  const [inA, inB] = sentences.map((sentence) => {
    const words = [...sentence.querySelectorAll("[data-keys]")];
    return new Map(words.flatMap((word) => keysOf(word).map((key) => [key, word])));
  });
  const shared = [...inA.keys()].filter((key) => inB.has(key));
  // Curves would cross wrapped text, so when a sentence wraps only the highlighted one is shown.
  panel.classList.toggle("linked", shared.length > 0 && sentences.every(isOneLine));
  const origin = panel.getBoundingClientRect();
  const svg = document.createElementNS(SVG, "svg");
  svg.classList.add("links");
  svg.ariaHidden = "true";
  svg.append(...shared.map((key) => curve(key, inA.get(key), inB.get(key), origin)));
  panel.append(svg);
}

function drawAllLinks(root = document) {
  root.querySelectorAll(".sentences").forEach(drawLinks);
}

function lightPartners(target) {
  document.querySelectorAll(".lit").forEach((element) => element.classList.remove("lit"));
  const source = target?.closest("[data-keys]");
  if (!source) return;
  const selector = keysOf(source).map((key) => `[data-keys~="${key}"]`).join();
  for (const element of source.closest(".pair").querySelectorAll(selector)) {
    element.classList.add("lit");
  }
}

addEventListener("pointerover", (event) => lightPartners(event.target));
addEventListener("focusin", (event) => lightPartners(event.target));
addEventListener("focusout", () => lightPartners(null));
addEventListener("resize", () => drawAllLinks());
addEventListener("beforeprint", () => drawAllLinks());
drawAllLinks();
