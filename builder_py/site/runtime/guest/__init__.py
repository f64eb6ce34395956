"""Code that runs inside Pyodide: `packer` under Node while the site is built, `worker` in the browser."""
