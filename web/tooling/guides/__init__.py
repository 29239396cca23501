"""The static pages in `guides/`, whose figures come from the core. docs/hosting.md describes them.

Unlike the rest of the tooling, this runs in the tools' environment, as a process of its own.
"""
