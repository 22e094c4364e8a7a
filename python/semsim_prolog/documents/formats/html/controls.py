"""What form controls show, and the embedded parts that cannot be read."""

from functools import cached_property

from selectolax.lexbor import LexborHTMLParser, LexborNode

from semsim_prolog.documents.extract import TICKED, UNTICKED, Gap

CONTROLS = ("input", "select", "textarea", "progress", "meter")
EMBEDDED = {
    **dict.fromkeys(("img", "picture", "svg"), "a picture"),
    **dict.fromkeys(("iframe", "frame"), "a frame"),
    **dict.fromkeys(("object", "embed"), "an embedded file"),
    "video": "a video",
    "audio": "a recording",
    "canvas": "a drawing",
}
_BUTTONS = {"submit": "Submit", "reset": "Reset"}
_SHAPES = "path, rect, circle, ellipse, line, polyline, polygon, image, use"
_ADDRESSES = ("src", "srcset", "srcdoc", "data", "poster", "alt", "value")


class Controls:
    """The controls and embedded parts of one page."""

    def __init__(self, tree: LexborHTMLParser) -> None:
        self._tree = tree

    def tick(self, element: LexborNode) -> str:
        """The state of a tick box or a radio button, and nothing for any other element."""
        attributes = element.attrs
        kind = _kind(element) if element.tag == "input" else ""
        if kind == "radio" and attributes.get("name"):
            is_ticked = self._chosen.get(_group(element)) == element.mem_id
        elif kind in ("checkbox", "radio"):
            is_ticked = "checked" in attributes
        elif "aria-checked" in attributes:
            is_ticked = attributes["aria-checked"] == "true"
        else:
            return ""
        return TICKED if is_ticked else UNTICKED

    def has_label(self, element: LexborNode) -> bool:
        return element.id in self._labelled or _within(element, "label") is not None

    def gap(self, element: LexborNode, link: str) -> Gap | None:
        """A picture is known by its addresses and its description, and by where it leads."""
        tag, attributes = element.tag or "", element.attrs
        if tag == "input":
            tag = "img" if _kind(element) == "image" else ""
        is_speck = any(attributes.get(side) in ("0", "1") for side in ("width", "height"))
        if tag not in EMBEDDED or is_speck:
            return None
        if tag == "svg":
            shapes = [each for each in element.css(_SHAPES) if not _within(each, "defs", "symbol")]
            if not shapes:
                return None
            content = [" ".join((element.html or "").split()), *map(self._used, shapes)]
        else:
            content = [
                f"{name}={value}"
                for each in element.traverse()
                for name in _ADDRESSES
                if (value := each.attrs.get(name))
            ]
            content += element.text().split()
            content += [self._scripts] * (tag == "canvas")
        return picture_gap(EMBEDDED[tag], *content, link)

    def _used(self, shape: LexborNode) -> str:
        address = shape.attributes.get("href") or shape.attributes.get("xlink:href") or ""
        return self._drawings.get(address.removeprefix("#"), "")

    @cached_property
    def _drawings(self) -> dict[str | None, str]:
        found = self._tree.css("svg [id]")
        return {each.id: picture_gap("", *(each.html or "").split()).digest for each in found}

    @cached_property
    def _scripts(self) -> str:
        """They draw a canvas, and so stand for its content."""
        return picture_gap("", *(each.html or "" for each in self._tree.css("script"))).digest

    @cached_property
    def _chosen(self) -> dict[tuple[int, str | None], int]:
        """Of the radio buttons of one group, only the last that is marked stays so."""
        marked = self._tree.css("input[type=radio i][checked]")
        return {_group(each): each.mem_id for each in marked}

    @cached_property
    def _labelled(self) -> set[str]:
        return {each.attrs.get("for") or "" for each in self._tree.css("label[for]")}


def picture_gap(reason: str, *content: str) -> Gap:
    return Gap.of(reason, "\0".join(content).encode())


def shown_value(control: LexborNode) -> str:
    attributes = control.attributes
    value, hint = attributes.get("value") or "", attributes.get("placeholder") or ""
    if control.tag == "select":
        return _selection(control)
    if control.tag == "textarea":
        return control.text() or hint
    if control.tag in ("progress", "meter"):
        return value and f"{value} of {attributes.get('max') or 1}"
    kind = _kind(control)
    if kind in ("hidden", "file"):
        return ""
    return hint if kind == "password" else value or _BUTTONS.get(kind, hint)


def _selection(select: LexborNode) -> str:
    """A drop-down shows its choice. A list box shows every option, here each with its tick."""
    options = select.css("option")
    chosen = [each for each in options if "selected" in each.attrs]
    if "multiple" not in select.attrs:
        chosen = chosen[-1:]
    if "multiple" in select.attrs or select.attrs.get("size") not in (None, "", "0", "1"):
        ticked = {each.mem_id for each in chosen}
        return "\n\n".join(
            f"{TICKED if each.mem_id in ticked else UNTICKED} {_label(each)}" for each in options
        )
    shown = chosen or [each for each in options if "disabled" not in each.attrs]
    return _label(shown[0]) if shown else ""


def _label(option: LexborNode) -> str:
    return " ".join((option.attrs.get("label") or option.text()).split())


def _kind(control: LexborNode) -> str:
    return (control.attrs.get("type") or "").lower()


def _group(radio: LexborNode) -> tuple[int, str | None]:
    form = _within(radio, "form")
    return form.mem_id if form else 0, radio.attrs.get("name")


def _within(element: LexborNode, *tags: str) -> LexborNode | None:
    outer = element.parent
    while outer is not None and outer.tag not in tags:
        outer = outer.parent
    return outer
