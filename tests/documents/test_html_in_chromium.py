"""On generated pages, the words that are read are just those that Chromium shows."""

import itertools
import random
import re

from semsim_prolog.documents import read_text

SHOWN_WORDS = """() => {
  const struck = element => {
    if (!element) return false;
    const style = getComputedStyle(element);
    const apart = style.display.startsWith("inline-") || style.float != "none";
    return style.textDecorationLine.includes("line-through") ||
      (!apart && struck(element.parentElement));
  };
  const seen = (element, style) =>
    element.checkVisibility({opacityProperty: true}) && !struck(element) &&
    style.visibility == "visible" && style.fontSize != "0px" && style.color != "rgba(0, 0, 0, 0)";
  const texts = [];
  for (const element of document.querySelectorAll("body, body *")) {
    if (element.closest("select, textarea")?.contains(element.parentNode)) continue;
    if (!seen(element, getComputedStyle(element))) continue;
    if (element.matches("select")) texts.push(element.selectedOptions[0]?.label);
    else if (element.matches("input, textarea")) texts.push(element.value);
    else {
      for (const node of element.childNodes) if (node.nodeType == 3) texts.push(node.data);
      for (const part of ["::before", "::after"])
        texts.push(getComputedStyle(element, part).content);
    }
  }
  return texts.join(" ");
}"""
TAGS = ["p", "div", "span", "b", "s", "del", "main", "section", "nav", "h2", "a", "label", "li"]
DECLARATIONS = [
    *("display:none", "display:block", "display:inline", "display:inline-block", "DISPLAY : NONE"),
    *("visibility:hidden", "visibility:visible", "visibility:inherit", "opacity:0", "opacity:.5"),
    *("text-decoration:line-through", "text-decoration:underline", "text-decoration-line:none"),
    *("text-decoration:red line-through wavy", "font-size:0", "font-size:12px", "font-size:2em"),
    *("color:transparent", "color:red", "float:left", "/* display:none */ margin:0"),
]
SELECTORS = [
    *(".a", ".b", ".c", "#d", "span", "div p", ".a.b", ".a > .c", "p:not(.a)", "b, .b", "s"),
    *("[lang]", "div :first-child", ":is(#d, .c)", ":where(.a)", ".a + *", "p::selection"),
]
SHEETS = [
    *["<style>{}</style>"] * 4,
    *("<style>@media print {{ {} }}</style>", "<style>@media screen, print {{ {} }}</style>"),
    *("<style media=print>{}</style>", "<style>div {{ {} }}</style>"),
]
STRAYS = ["</body>", "</html>", "</p>", "</div>", "<br>", "<!-- w0w -->", "<script>w0w</script>"]


class Page:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.words = (f" w{number}w " for number in itertools.count(1))

    def markup(self):
        sheets = "".join(self.random.choice(SHEETS).format(self.rule()) for _ in range(7))
        content = f"<style>.e::before, div.e.a::after {{content: '{next(self.words)}'}}</style>"
        return f"<!doctype html><title>w0w</title>{sheets}{content}{self.children(3)}"

    def rule(self):
        return f"{self.random.choice(SELECTORS)} {{{self.declaration()}}}"

    def declaration(self):
        return self.random.choice(DECLARATIONS) + self.random.choice(["", "", " !important"])

    def opening(self, tag):
        classes = " ".join(self.random.sample("abce", self.random.randint(0, 2)))
        style = f'style="{self.declaration()}"'
        other = self.random.choice([*[""] * 6, style, style, style, "id=d", "lang=en", "hidden"])
        return f'<{tag} class="{classes}" {other}>'

    def children(self, depth):
        return "".join(self.child(depth) for _ in range(self.random.randint(2, 4)))

    def child(self, depth):
        word, kind = next(self.words), self.random.randrange(12 if depth else 5)
        if kind < 3:
            return word
        if kind == 3:
            return self.random.choice(STRAYS)
        if kind == 4:
            select = f"<select><option>w0w<option selected>{word}</select>"
            return self.random.choice(
                [select, f"<input value='{word}'>", f"<textarea>{word}</textarea>"]
            )
        inner = self.children(depth - 1)
        if kind == 5:
            cell = self.random.choice(["<td>", "<th>", "<td rowspan=2>", "<td colspan=2>"])
            first, second = next(self.words), next(self.words)
            return f"<table>{word}<tr>{cell}{first}<td>{inner}<tr><td>{second}</table>"
        if kind == 6:
            return f"<dl>{self.opening('dt')}{word}{self.opening('dd')}{inner}</dl>"
        tag = self.random.choice(TAGS)
        return f"{self.opening(tag)}{inner}" + self.random.choice([*[f"</{tag}>"] * 5, ""])


def words(text):
    return set(re.findall(r"w\d+w", text))


def test_the_words_read_are_those_that_chromium_shows(browser):
    page = browser.new_page(java_script_enabled=False, offline=True)
    shown_in_all = left_out = 0
    for seed in range(120):
        markup = Page(seed).markup()
        page.set_content(markup)
        shown = words(page.evaluate(SHOWN_WORDS))
        sentences = read_text(markup, format="html", allow_empty=True).sentences
        assert words(" ".join(each.own_text for each in sentences)) == shown, markup
        shown_in_all += len(shown)
        left_out += len(words(markup) - shown)
    assert min(shown_in_all, left_out) > 300
