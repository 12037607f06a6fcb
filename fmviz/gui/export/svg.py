"""Qt's SVG, made fit for browsers and drawing programs."""

import re
from collections.abc import Mapping
from xml.etree import ElementTree

SVG = "http://www.w3.org/2000/svg"
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

ElementTree.register_namespace("", SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def tidied(svg: bytes, fonts: Mapping[str, str]) -> bytes:
    """`fonts` has the real family behind each name that only Qt knows, such as Sans Serif."""
    root = ElementTree.fromstring(NOT_IN_XML.sub("\ufffd", svg.decode(errors="replace")))
    for element in reversed(list(root.iter())):  # children before their parents
        element[:] = [child for child in element if len(child) or child.tag != f"{{{SVG}}}g"]
        if element.tag == f"{{{SVG}}}g":  # each text names its own font
            element.attrib = {k: v for k, v in element.items() if not k.startswith("font-")}
        elif family := element.get("font-family"):
            element.set("font-family", f"'{fonts.get(family, family)}', sans-serif")
            # Qt laid the text out at a whole number of pixels.
            element.set("font-size", str(round(float(element.attrib["font-size"]))))
        elif element.get("image-rendering") == "optimizeSpeed":  # browsers would blur the cells
            element.set("style", "image-rendering: pixelated")
    return ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
