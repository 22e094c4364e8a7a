// Sorts and filters every row in memory, and puts one page of them in the document.

const PAGE_ROWS = 100;
const byId = (id) => document.getElementById(id);
const table = byId("rows");
const verdictWords = JSON.parse(table.dataset.verdicts);
const inWords = (name) => name.replaceAll("_", " ");
const counted = (number) => number.toLocaleString("en");
const collator = new Intl.Collator(undefined, { numeric: true });

const rows = [...document.querySelectorAll("[data-row]")].map((source, index) => {
  const [cells, score, status, verdict, kinds, assumed] = JSON.parse(source.dataset.row);
  const outcome = verdict ? verdictWords[verdict][1] + (assumed ? " (assumed)" : "") : status === "ok" ? "" : `Not scored: ${inWords(status)}`;
  const conflicts = kinds.map(inWords);
  const searched = [...cells, outcome, ...conflicts].join("\n").toLowerCase();
  return { number: index + 1, cells, score, verdict, outcome, conflicts, searched, source, open: false };
});
const hasOutcomes = rows.some((row) => row.outcome);
const hasVerdicts = rows.some((row) => row.verdict);

const columns = [
  { name: "Row", style: "opener", value: (row) => row.number, show: opener },
  { name: "Score", style: "number", value: (row) => row.score, show: (row) => row.score?.toFixed(2) ?? "–" },
  hasOutcomes && { name: hasVerdicts ? "Verdict" : "Status", style: "verdict", value: (row) => row.outcome, show: badge },
  hasVerdicts && { name: "Conflicts", style: "kinds", value: (row) => row.conflicts.join(", ") },
  ...JSON.parse(table.dataset.columns).map(inputColumn),
].filter(Boolean);

const view = { column: 0, descending: false, page: 0, sorted: rows, shown: rows };

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function inputColumn(name, index) {
  const text = (row) => row.cells[index] ?? "";
  const number = (row) => (text(row).trim() ? Number(text(row).replace(",", ".")) : null);
  const isNumeric = rows.every((row) => !Number.isNaN(number(row)));
  const isProse = rows.some((row) => text(row).length > 24);
  return { name, style: isProse ? "cell prose" : "cell", value: isNumeric ? number : text, show: text };
}

function badge(row) {
  if (!row.verdict) return row.outcome;
  const symbol = element("span", { ariaHidden: "true" }, `${verdictWords[row.verdict][0]} `);
  return element("span", { className: `badge ${row.verdict}` }, symbol, row.outcome);
}

function opener(row) {
  return element("button", { type: "button", ariaLabel: `Explain row ${row.number}` }, row.number);
}

function showExplanation(row, line) {
  line.querySelector("button").ariaExpanded = row.open;
  if (line.nextElementSibling?.matches(".explanation")) line.nextElementSibling.remove();
  if (!row.open) return;
  // This markup comes from the same escaping templates as the rest of the page.
  const cell = element("td", { colSpan: columns.length, innerHTML: row.source.textContent });
  if (row.verdict) cell.querySelector(".sentences").after(byId("legend").content.cloneNode(true));
  line.after(element("tr", { className: "explanation" }, cell));
  drawAllLinks(cell);
}

function appendRow(row) {
  const line = element("tr", { className: "row" });
  for (const column of columns) {
    const cell = element("td", { className: column.style, dir: "auto" }, (column.show ?? column.value)(row));
    cell.dataset.name = column.name;
    line.append(cell);
  }
  line.addEventListener("click", (event) => {
    const isSelectingText = !event.target.closest("button") && !getSelection().isCollapsed;
    if (isSelectingText) return;
    row.open = !row.open;
    showExplanation(row, line);
  });
  table.tBodies[0].append(line);
  showExplanation(row, line);
}

function showPage(page) {
  const total = view.shown.length;
  const [first, last] = [page * PAGE_ROWS, Math.min((page + 1) * PAGE_ROWS, total)];
  view.page = page;
  table.tBodies[0].replaceChildren();
  view.shown.slice(first, last).forEach(appendRow);
  drawAllLinks();
  const range = total ? `Rows ${counted(first + 1)}–${counted(last)} of ${counted(total)}` : "No rows";
  byId("count").textContent = total < rows.length ? `${range} (filtered from ${counted(rows.length)})` : range;
  // Not `disabled`, which would take the keyboard's focus away.
  byId("previous").ariaDisabled = page === 0;
  byId("next").ariaDisabled = byId("more").hidden = last === total;
}

function turnPage(step) {
  const page = view.page + step;
  if (page >= 0 && page * PAGE_ROWS < view.shown.length) showPage(page);
}

function filter() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const [outcome, conflict] = [byId("verdict").value, byId("conflict").value];
  const [lowest, highest] = [byId("lowest").valueAsNumber, byId("highest").valueAsNumber];
  const isUnbounded = Number.isNaN(lowest) && Number.isNaN(highest);
  const isWithin = (score) => score !== null && !(score < lowest) && !(score > highest);
  view.shown = view.sorted.filter(
    (row) =>
      (!outcome || row.outcome === outcome) &&
      (!conflict || conflictChoices(row).includes(conflict)) &&
      (isUnbounded || isWithin(row.score)) &&
      words.every((word) => row.searched.includes(word)),
  );
  showPage(0);
}

function sort(column, descending) {
  const isBlank = (value) => value === null || value === "";
  const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
  const sign = descending ? -1 : 1;
  const sorted = rows
    .map((row) => [columns[column].value(row), row])
    .sort(([a], [b]) => (isBlank(a) || isBlank(b) ? isBlank(a) - isBlank(b) : sign * compare(a, b)))
    .map(([, row]) => row);
  Object.assign(view, { column, descending, sorted });
  [...table.tHead.rows[0].cells].forEach((heading, index) => {
    heading.ariaSort = index !== column ? null : descending ? "descending" : "ascending";
  });
  byId("order").selectedIndex = 2 * column + descending;
  filter();
}

function conflictChoices(row) {
  return row.conflicts.length ? ["any conflict", ...row.conflicts] : row.verdict ? ["no conflict"] : [];
}

function offerChoices(select, values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const options = [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([value, count]) => new Option(`${value} (${counted(count)})`, value));
  select.append(new Option("All", ""), ...options);
  select.parentElement.hidden = counts.size === 0;
}

columns.forEach((column, index) => {
  const onclick = () => sort(index, view.column === index && !view.descending);
  const button = element("button", { type: "button", onclick }, column.name);
  table.tHead.rows[0].append(element("th", { scope: "col" }, button));
  byId("order").append(new Option(`${column.name}, ascending`), new Option(`${column.name}, descending`));
});
offerChoices(byId("verdict"), rows.map((row) => row.outcome).filter(Boolean));
offerChoices(byId("conflict"), rows.flatMap(conflictChoices));
for (const id of ["search", "verdict", "conflict", "lowest", "highest"]) byId(id).oninput = filter;
byId("order").oninput = ({ target }) => sort(target.selectedIndex >> 1, target.selectedIndex % 2 === 1);
byId("previous").onclick = () => turnPage(-1);
byId("next").onclick = () => turnPage(1);
byId("more").onclick = () => {
  turnPage(1);
  table.tBodies[0].querySelector("button").focus();
};
sort(0, false);
