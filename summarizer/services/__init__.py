"""What the page, the API and the command line can do, as verbs.

An article is stored by `articles`, worked on in `drafts` (with `marks`), checked by `review`, kept by `snapshots`, and
written out by `briefs`. `search` and `library` find it again.
"""
