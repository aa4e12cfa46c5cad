"""The pages, a module a subject.

An article passes through `paste`, `workspace` (with `panes` and `explaining`) and `publishing`, and is found
again in `history` and `library`. `references` and `compare` judge its extract. `collections`, `batches` and `profiles`
are for many articles at once.
"""
