name: Tools
description: Python, Node, and what build.py fetched in an earlier run

inputs:
  python:
    description: The version of Python
    default: "3.14"

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: ${{ inputs.python }}
    - uses: actions/setup-node@v7
      with:
        node-version: 22
    - uses: actions/cache@v5
      with:
        path: |
          .cache/tools-*
          .cache/micropip-*
          web/node_modules
        key: ${{ github.job }}-${{ runner.os }}-${{ runner.arch }}-${{ steps.python.outputs.python-version }}-${{ hashFiles('pyproject.toml', 'web/package-lock.json') }}
