"use strict";
// A duty's link lights up its clause. On a narrow screen that is far away, so a button leads back.
{
  const back = document.getElementById("back");
  let link = null;

  document.addEventListener("click", (event) => {
    const chosen = event.target.closest(".duties a");
    if (!chosen) return;
    event.preventDefault();
    link = chosen;
    const clause = document.getElementById(link.getAttribute("href").slice(1));
    const pane = clause.closest(".document");
    document.querySelector(".lit")?.classList.remove("lit");
    clause.classList.add("lit");
    if (getComputedStyle(pane).position === "sticky") {
      pane.scrollTop = clause.offsetTop - 80;
      clause.scrollIntoView({ block: "nearest" });
    } else {
      clause.scrollIntoView({ block: "center" });
    }
    back.hidden = false;
  });

  back.addEventListener("click", () => {
    link.focus({ preventScroll: true });
    link.scrollIntoView({ block: "center" });
    back.hidden = true;
  });
}
