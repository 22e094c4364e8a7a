"use strict";
// Choosing a claim lights it up and brings its evidence into view.
const sources = document.getElementById("sources");

function choose(event) {
  const number = event.target.closest("[data-claim]")?.dataset.claim;
  if (!number) return;
  event.preventDefault();
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  const evidence = sources.querySelectorAll(`[data-evidence~="${number}"]`);
  const claim = document.querySelectorAll(`[data-claim="${number}"]`);
  for (const each of [...evidence, ...claim]) each.classList.add("lit");
  if (!evidence.length) {
    document.getElementById(`claim-${number}`).scrollIntoView({ block: "nearest" });
  } else if (getComputedStyle(sources).position === "sticky") {
    sources.scrollTop = evidence[0].offsetTop - 80;
    evidence[0].scrollIntoView({ block: "nearest" });
  } else {
    evidence[0].scrollIntoView({ block: "center" });
  }
}

document.addEventListener("click", choose);
document.addEventListener("keydown", (event) => event.key === "Enter" && choose(event));
