"""Word's content controls: tick boxes, drop-downs, dates and texts that are filled in."""

import re
from collections.abc import Iterable

from docx.opc.part import Part as PackagePart
from lxml import etree

from semsim_prolog.documents.extract import TICKED, UNTICKED
from semsim_prolog.documents.formats.docx.xml import (
    OFF,
    Element,
    W,
    child,
    is_on,
    root_of,
    target,
    within,
)

_W14 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
_STORE_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/customXml}itemID"
_PREFIX = re.compile(r"""xmlns:([\w.-]+)=['"]([^'"]+)""")
_NAME = r"[A-Za-z_][\w.-]*"
_PLAIN_PATH = re.compile(rf"(?:/@?{_NAME}(?::{_NAME})?(?:\[\d+\])?){{1,30}}")


def data_stores(parts: Iterable[PackagePart]) -> dict[str, Element]:
    """The data that controls may be bound to, by the name that their properties give it."""
    stores = {}
    for part in parts:
        try:
            data, properties = root_of(part), root_of(target(part, next(iter(part.rels), None)))
        except etree.XMLSyntaxError:
            continue  # Other programs keep data here too, and Word opens the file all the same.
        if data is not None and properties is not None:
            stores[properties.get(_STORE_ID, "").upper()] = data
    return stores


def show_controls(root: Element, stores: dict[str, Element]) -> None:
    """Write each content control's state into its text."""
    for control in list(root.iter(W + "sdt")):
        settings, content = child(control, "sdtPr"), child(control, "sdtContent")
        if settings is None or content is None:
            continue
        texts = list(within(content, "t", "sym"))
        shown = "".join(each.text or "" for each in texts).strip()
        if (box := settings.find(_W14 + "checkbox")) is not None:
            tick = f" {TICKED if _is_ticked(box, shown) else UNTICKED} "
            if not texts:
                _append(content, tick)
            elif len(shown) <= 1:
                texts[0].tag, texts[0].text = W + "t", tick
            else:
                texts[0].text = tick + (texts[0].text or "").lstrip(TICKED + UNTICKED)
        elif bound := _bound_text(settings, stores):
            for each in texts:
                each.tag, each.text = W + "t", bound if each is texts[0] else ""
            _append(content, "" if texts else bound)
        elif not texts:
            _append(content, _stored_value(settings))
        elif is_on(settings, "showingPlcHdr") and shown and not shown.startswith("["):
            texts[0].text = "[" + (texts[0].text or "")
            texts[-1].text = (texts[-1].text or "") + "]"


def _is_ticked(box: Element, glyph: str) -> bool:
    settings = {each.tag: each.get(_W14 + "val", "1") for each in box}
    ticked_glyph = chr(int(settings.get(_W14 + "checkedState", "2612"), 16))
    return settings.get(_W14 + "checked", "0") not in OFF or glyph == ticked_glyph


def _bound_text(settings: Element, stores: dict[str, Element]) -> str:
    """Word fills a text control from the data that it is bound to, whatever was saved in it."""
    binding = child(settings, "dataBinding")
    if binding is None or child(settings, "text") is None:
        return ""
    store, path = (
        stores.get(binding.get(W + "storeItemID", "").upper()),
        binding.get(W + "xpath", ""),
    )
    if store is None or not _PLAIN_PATH.fullmatch(path):
        return ""
    prefixes = dict(_PREFIX.findall(binding.get(W + "prefixMappings", "")))
    if not prefixes.keys() >= set(re.findall(r"([\w.-]+):", path)):
        return ""
    return str(store.xpath(f"string({path})", namespaces=prefixes))


def _stored_value(settings: Element) -> str:
    for choices in settings.iterchildren(W + "dropDownList", W + "comboBox"):
        chosen = choices.get(W + "lastValue", "")
        names = {each.get(W + "value"): each.get(W + "displayText") for each in choices}
        return names.get(chosen) or chosen
    dates = settings.iterchildren(W + "date")
    return "".join(date.get(W + "fullDate", "").partition("T")[0] for date in dates)


def _append(content: Element, text: str) -> None:
    if text:
        run = etree.SubElement(next(content.iter(W + "p"), content), W + "r")
        etree.SubElement(run, W + "t").text = text
