"use strict";
// Choosing a claim lights it up and brings its evidence into view.
const sources = document.getElementById("sources");
const back = document.getElementById("back");

function choose(event) {
  const number = event.target.closest("[data-claim]")?.dataset.claim;
  if (!number) return;
  event.preventDefault();
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  const evidence = sources.querySelectorAll(`[data-evidence~="${number}"]`);
  const claim = document.querySelectorAll(`[data-claim="${number}"]`);
  for (const each of [...evidence, ...claim]) each.classList.add("lit");
  // The evidence may start with a heading, far above its sentence.
  const [longest] = [...evidence].sort((a, b) => b.textContent.length - a.textContent.length);
  if (!longest) {
    document.getElementById(`claim-${number}`).scrollIntoView({ block: "nearest" });
  } else if (getComputedStyle(sources).position === "sticky") {
    sources.scrollTop = longest.offsetTop - 80;
    longest.scrollIntoView({ block: "nearest" });
  } else {
    longest.scrollIntoView({ block: "center" });
    offerWayBack(event.target.closest("[data-claim]"));
  }
}

function offerWayBack(claim) {
  back.hidden = false;
  back.onclick = () => {
    back.hidden = true;
    claim.focus({ preventScroll: true });
    claim.scrollIntoView({ block: "center" });
  };
}

document.addEventListener("click", choose);
document.addEventListener("keydown", (event) => event.key === "Enter" && choose(event));
