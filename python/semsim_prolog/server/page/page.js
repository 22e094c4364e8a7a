// To prevent XSS, users' text and file names are set only through `value` or `textContent`.
import examples from "./examples.js";

const MAX_MEGABYTES = 25;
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
    this.complain = complain;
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
    if (this.chooser?.multiple) this.show([...this.files, ...files]);
    else if (files.length > 1) this.complain(`${this.label} takes one file.`);
    else if (this.chooser) this.show(files);
    else if (files[0].type === "text/plain" && files[0].size < 50_000) this.text.value = await files[0].text();
    else this.complain(`${this.label} takes a short text file. For documents, use Check or Diff.`);
  }

  show(files) {
    this.files = files;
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
  constructor(form) {
    this.form = form;
    [this.status, this.alert, this.cancel, this.report] =
      ["[role=status]", "[role=alert]", ".cancel", ".report"].map((part) => form.querySelector(part));
    const complain = (words) => (this.alert.textContent = words);
    this.fields = [...form.querySelectorAll(".field")].map((box) => new Field(box, complain));
    for (const [title, values] of Object.entries(examples[form.id])) {
      form.querySelector(".examples").append(button(title, () => this.fill(values)));
    }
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

  fill(values) {
    for (const field of this.fields) field.show([]);
    for (const input of this.form.querySelectorAll("textarea, [name=question]")) {
      input.value = values[input.name] ?? "";
    }
    this.submit();
  }

  body() {
    const body = new FormData();
    for (const field of this.fields) {
      if (!field.parts.length) {
        field.text.focus();
        throw new Error(`“${field.label}” is empty.`);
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
    this.report.replaceChildren();
    [this.status.textContent, this.alert.textContent, this.cancel.hidden] = ["Working…", "", false];
    let outcome = "";
    try {
      this.showReport(await fetchReport(this.form.id, this.body(), running.signal));
      outcome = `Done in ${seconds().toFixed(1)} seconds.`;
    } catch (error) {
      if (running.signal.aborted) outcome = "Cancelled.";
      else this.alert.textContent = error.message;
    }
    clearInterval(timer);
    if (this.running === running) [this.status.textContent, this.cancel.hidden] = [outcome, true];
  }

  showReport(html) {
    URL.revokeObjectURL(this.address);
    this.address = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    const frame = element("iframe", { title: "Report", sandbox: "allow-scripts", src: "frame.html" });
    frame.addEventListener("load", () => frame.contentWindow.postMessage(html, "*"), { once: true });
    const link = element("a", { href: this.address, download: `${this.form.id}.html` }, "Download the report");
    this.report.replaceChildren(link, frame);
    frame.scrollIntoView({ block: "nearest" });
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
  throw new Error(refusal.message ?? `The server answered with status ${response.status}.`);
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
