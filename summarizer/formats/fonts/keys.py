"""How the tables of keys are written."""


def keys_for(drawn: str, keys: str) -> dict[str, str]:
    """Pair two rows. A cell of `keys` holds every key that draws its column's letter."""
    return {key: letter for letter, cell in zip(drawn.split(), keys.split(), strict=True) for key in cell}
