from graphlib import TopologicalSorter

import grimp


def test_the_engine_has_no_import_circle():
    """Imports inside functions, and those made only for types, count too."""
    graph = grimp.build_graph("summarizer", cache_dir=None)
    modules = {"summarizer.engine", *graph.find_descendants("summarizer.engine")}
    imports = {module: graph.find_modules_directly_imported_by(module) for module in modules}

    assert set(TopologicalSorter(imports).static_order()) == modules  # a CycleError names the circle
