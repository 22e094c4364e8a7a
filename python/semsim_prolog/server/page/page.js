// To prevent XSS, users' text and file names are set only through `value` or `textContent`.
import examples from "./examples.js";

const MAX_MEGABYTES = 25;
// What the server says of these is meant for whoever runs it.
const FOR_A_VISITOR = {
  timeout: "That took longer than this server allows. Try a shorter text.",
  too_large: "That is more than this server takes at once. Try a shorter text.",
  busy: "The server is busy. Try again in a moment.",
};
const tabs = [...document.querySelectorAll("[role=tab]")];
const token = document.getElementById("token");

function element(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function button(words, onclick) {
  return element("button", { type: "button", onclick }, words);
}

function showTab(chosen) {
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
}

function setUpTabs() {
  tabs.forEach((tab, at) => {
    tab.onclick = () => {
      showTab(tab);
      history.replaceState(null, "", `#${tab.getAttribute("aria-controls")}`);
    };
    tab.onkeydown = (event) => {
      const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      tabs.at(to).focus();
      tabs.at(to).click();
    };
  });
  showTab(tabs.find((tab) => `#${tab.getAttribute("aria-controls")}` === location.hash) ?? tabs[0]);
}

/** A text box, with an optional file input. One file replaces the text; a list of files adds to it. */
class Field {
  files = [];

  constructor(box, complain) {
    this.text = box.querySelector("textarea");
    this.label = box.querySelector("label").textContent;
    this.chooser = box.querySelector("[type=file]");
    this.list = box.querySelector(".files");
    this.complain = (words) => complain(words, this);
    this.chooser?.addEventListener("change", () => {
      this.take([...this.chooser.files]);
      this.chooser.value = "";
    });
    box.ondragover = () => box.classList.add("over");
    box.ondragleave = () => box.classList.remove("over");
    box.ondrop = (event) => {
      box.classList.remove("over");
      if (event.dataTransfer.files.length) this.take([...event.dataTransfer.files]);
    };
  }

  async take(files) {
    this.complain("");
    const picture = files.find((file) => file.type.startsWith("image/"));
    if (picture) this.complain(`${picture.name} is a picture, and only text can be read.`);
    else if (this.chooser?.multiple) this.show([...this.files, ...files]);
    else if (files.length > 1) this.complain(`${this.label} takes one file.`);
    else if (this.chooser) this.show(files);
    else if (files[0].type === "text/plain" && files[0].size < 50_000) {
      this.text.value = await files[0].text();
      this.show([]);
    } else this.complain(`${this.label} takes a short text file. For documents, use Check or Diff.`);
  }

  show(files) {
    this.files = files;
    this.text.dispatchEvent(new Event("input", { bubbles: true }));
    this.text.hidden = files.length > 0 && !this.chooser.multiple;
    const remove = (file) => () => {
      this.show(this.files.filter((other) => other !== file));
      this.text.focus();
    };
    const item = (file) =>
      element("li", {}, element("span", {}, file.name),
        Object.assign(button("Remove", remove(file)), { ariaLabel: `Remove ${file.name}` }));
    this.list?.replaceChildren(...files.map(item));
  }

  get parts() {
    return this.text.hidden || !this.text.value.trim() ? this.files : [this.text.value, ...this.files];
  }
}

/** One tab's form, with its request and its report. */
class Panel {
  edits = 0;

  constructor(form) {
    this.form = form;
    [this.status, this.alert, this.cancel, this.report] =
      ["[role=status]", "[role=alert]", ".cancel", ".report"].map((part) => form.querySelector(part));
    this.fields = [...form.querySelectorAll(".field")].map((box) => new Field(box, this.complain));
    this.inputs = [...form.querySelectorAll("textarea, [name=question]")];
    this.undo = Object.assign(button("Bring back my text", () => this.bringBack()), { hidden: true });
    const offers = Object.entries(examples[form.id]).map(([title, values]) => button(title, () => this.tryOut(values)));
    form.querySelector(".examples").append(...offers, this.undo);
    this.fill({ values: recalled(form.id) });
    form.oninput = () => {
      this.edits += 1;
      this.report.classList.add("old");
      if (!this.isFilling) this.keep();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    form.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
    };
    this.cancel.onclick = () => {
      this.running.abort();
      form.querySelector(".go").focus();
    };
  }

  /** The message goes beside the field that it is about, or else above the report. */
  complain = (words, field) => {
    (field?.text ?? this.report).before(this.alert);
    this.alert.textContent = words;
    if (words) this.alert.scrollIntoView({ block: "nearest" });
  };

  /** Notes what the user has entered, which outlasts an example and a reload. */
  keep() {
    const values = Object.fromEntries(this.inputs.map((input) => [input.name, input.value]));
    this.own = { values, files: this.fields.map((field) => field.files) };
    this.undo.hidden = true;
    remember(this.form.id, values);
  }

  fill({ values, files = [] }) {
    this.isFilling = true;
    for (const input of this.inputs) input.value = values[input.name] ?? "";
    this.fields.forEach((field, at) => field.show(files[at] ?? []));
    this.isFilling = false;
    this.own ??= { values, files };
  }

  tryOut(values) {
    this.undo.hidden = !Object.values(this.own.values).join("").trim() && !this.own.files.flat().length;
    this.fill({ values });
    this.submit();
  }

  bringBack() {
    this.fill(this.own);
    this.undo.hidden = true;
    this.form.querySelector(".go").focus();
  }

  body() {
    const body = new FormData();
    for (const field of this.fields) {
      if (!field.parts.length) {
        field.text.focus();
        throw new Error(`“${field.label}” is empty.`, { cause: field });
      }
      for (const part of field.parts) body.append(field.text.name, part);
    }
    if (new Blob([...body.values()]).size > MAX_MEGABYTES * 2 ** 20) {
      throw new Error(`That is over the limit of ${MAX_MEGABYTES} MB in all.`);
    }
    for (const { name, value } of this.form.querySelectorAll("select, [name=question]")) {
      if (value.trim()) body.append(name, value);
    }
    return body;
  }

  async submit() {
    this.running?.abort();
    const running = (this.running = new AbortController());
    const start = performance.now();
    const seconds = () => (performance.now() - start) / 1000;
    const tick = () => (this.status.textContent = `Still working, after ${Math.round(seconds())} seconds…`);
    const timer = setInterval(tick, 5000);
    this.complain("");
    this.report.classList.add("old");
    [this.status.textContent, this.cancel.hidden] = ["Working…", false];
    const edits = this.edits;
    let frame, outcome = "";
    try {
      const body = this.body();
      // Loaded first, since a server that is stopping still answers the request but no later one.
      frame = element("iframe", { title: "Report", sandbox: "allow-scripts", src: "frame.html", hidden: true });
      await new Promise((onload) => this.report.append(Object.assign(frame, { onload })));
      this.showReport(frame, await fetchReport(this.form.id, body, running.signal));
      this.report.classList.toggle("old", this.edits !== edits);
      outcome = `Done in ${seconds().toFixed(1)} seconds.`;
    } catch (error) {
      frame?.remove();
      if (running.signal.aborted) outcome = "Cancelled.";
      else this.complain(error.message, error.cause instanceof Field ? error.cause : null);
    }
    clearInterval(timer);
    if (this.running === running) [this.status.textContent, this.cancel.hidden] = [outcome, true];
  }

  showReport(frame, html) {
    URL.revokeObjectURL(this.address);
    this.address = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    const note = element("p", { className: "outdated" }, "This report is from an earlier run.");
    const link = element("a", { href: this.address, download: `${this.form.id}.html` }, "Download the report");
    for (const old of [...this.report.children]) if (old !== frame) old.remove();
    frame.before(link, note);
    frame.hidden = false;
    frame.contentWindow.postMessage(html, "*");
    frame.scrollIntoView({ block: "nearest" });
    // So that the report's own keys work, unless the user is typing.
    if (!document.activeElement.matches("textarea, input, select")) frame.focus({ preventScroll: true });
  }
}

// A browser may refuse storage, or have no room. The text then lasts until a reload.
function remember(name, values) {
  try {
    sessionStorage.setItem(name, JSON.stringify(values));
  } catch {}
}

function recalled(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name)) ?? {};
  } catch {
    return {};
  }
}

async function fetchReport(route, body, signal) {
  const headers = { Accept: "text/html" };
  if (token.value.trim()) headers.Authorization = `Bearer ${token.value.trim().replace(/[^ -~]/g, "?")}`;
  const response = await fetch(`v1/${route}`, { method: "POST", headers, body, signal }).catch(() => {
    throw new Error("The request could not be sent. Is the server still running, and each file still there?");
  });
  if (response.ok) return response.text();
  if (response.status === 401) {
    token.form.hidden = false;
    token.focus();
    throw new Error(token.value ? "The access token is wrong." : "This server needs its access token.");
  }
  const refusal = await response.json().catch(() => ({}));
  const withoutFlags = refusal.message?.split(/(?<=\.) /).filter((part, at) => !at || !/ --\w/.test(part)).join(" ");
  throw new Error(FOR_A_VISITOR[refusal.error] ?? withoutFlags ?? `The server answered with status ${response.status}.`);
}

addEventListener("message", ({ source, data }) => {
  const frame = [...document.querySelectorAll("iframe")].find((each) => each.contentWindow === source);
  if (frame && data > 0) frame.style.height = `${Number(data) + 1}px`;
});
// A file that is dropped must not make the browser leave the page.
for (const kind of ["dragover", "drop"]) {
  addEventListener(kind, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}

setUpTabs();
for (const form of document.querySelectorAll("[role=tabpanel]")) new Panel(form);
const schema = await (await fetch("openapi.json")).json();
if (schema.security.length) token.form.hidden = false;
