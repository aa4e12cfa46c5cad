"""From a PDF's bytes to the lines of its pages, in a process of its own.

That process imports this folder as the package `extraction`, so that it starts without the engine. Imports here are
therefore relative, and never reach outside the folder.
"""
