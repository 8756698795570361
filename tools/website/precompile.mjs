// Runs precompile.py on the folder given, in the very Python that the site serves.
import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/bundle", argv[2]);
python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
