"""Optional content: layers that a viewer shows or hides (ISO 32000-1, section 8.11)."""

from typing import Any

from pdfminer.pdftypes import dict_value, list_value, resolve1
from pdfminer.psparser import LIT, literal_name


class Layers:
    """As they are when the document is opened. pdfminer keeps each object that it reads, so `id` tells them apart."""

    def __init__(self, catalog: dict[str, Any]) -> None:
        properties = dict_value(catalog.get("OCProperties", {}))
        state = dict_value(properties.get("D", {}))
        off = _groups(properties.get("OCGs")) if resolve1(state.get("BaseState")) is LIT("OFF") else []
        self._hidden = set(map(id, off)) - set(map(id, _groups(state.get("ON"))))
        self._hidden |= set(map(id, _groups(state.get("OFF"))))

    def hides(self, content: Any) -> bool:
        """`content` is a layer, or a condition on several."""
        content = resolve1(content)
        if isinstance(content, list) and content:
            hidden = [self.hides(operand) for operand in content[1:]]
            return {"And": any(hidden), "Or": all(hidden)}.get(literal_name(content[0]), not any(hidden))
        if not isinstance(content, dict):
            return False
        if resolve1(content.get("Type")) is not LIT("OCMD"):
            view = dict_value(dict_value(content.get("Usage", {})).get("View", {}))
            return id(content) in self._hidden or resolve1(view.get("ViewState")) is LIT("OFF")
        if "VE" in content:
            return self.hides(content["VE"])
        hidden = [self.hides(group) for group in _groups(content.get("OCGs"))]
        by_policy = {"AllOn": any(hidden), "AnyOff": not any(hidden), "AllOff": not all(hidden)}
        return bool(hidden) and by_policy.get(literal_name(resolve1(content.get("P", LIT("AnyOn")))), all(hidden))


def _groups(value: Any) -> list[Any]:
    value = resolve1(value)
    return [value] if isinstance(value, dict) else [resolve1(group) for group in list_value(value or [])]
