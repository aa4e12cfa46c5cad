"""Word's XML, whichever of its two namespaces a document uses."""

from lxml import etree

Element = etree._Element

OFF = ("0", "false", "off")


def tag_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def child_of(element: Element, tag: str) -> Element | None:
    return next(element.iterchildren("{*}" + tag), None)


def value_of(element: Element | None, attribute: str = "val") -> str:
    if element is None:
        return ""
    namespace, brace, _ = str(element.tag).rpartition("}")
    return element.get(namespace + brace + attribute, "")
