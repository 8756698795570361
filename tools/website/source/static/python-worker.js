// Python itself, with numpy and the course's own checker, all served from beside this file.

/** @param {string} file */
const beside = (file) => new URL(`python/${file}`, import.meta.url).href;

/** @param {string} file */
async function fetched(file) {
  const reply = await fetch(beside(file));
  if (!reply.ok) throw new Error(`${file} is missing`);
  return reply.arrayBuffer();
}

/** @returns {Promise<(code: string) => string>} */
async function start() {
  postMessage({ news: "Fetching Python (step 1 of 2). Only the first run has to wait for this." });
  const { loadPyodide } = await import(beside("pyodide.mjs"));
  const [python, ...archives] = await Promise.all([
    loadPyodide(),
    fetched("numpy.zip"),
    fetched("course.zip"),
  ]);
  postMessage({ news: "Starting Python (step 2 of 2)." });
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) python.unpackArchive(archive, "zip", { extractDir });
  return python.pyimport("in_browser").run_cell;
}

/** @type {ReturnType<typeof start> | undefined} */
let ready;

onmessage = async ({ data: code }) => {
  try {
    const runCell = await (ready ??= start());
    postMessage({ started: true, news: "Running your code." });
    postMessage({ outcome: JSON.parse(runCell(code)) });
  } catch (error) {
    postMessage({ trouble: `Python could not run here: ${`${error}`.slice(0, 200)}` });
  }
};
