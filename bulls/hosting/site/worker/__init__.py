"""What runs in the reader's browser, on Pyodide, in place of a Jupyter kernel."""
