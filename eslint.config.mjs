import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", "_site", "my-course"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["docs/**/*.js"], ignores: ["**/*-worker.js"], languageOptions: { sourceType: "script" } },
];
