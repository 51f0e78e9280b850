import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/dist", "**/pkg", "**/target"]),
  js.configs.recommended,
  // The type checker knows which of these each source file really has. A test runs code in both.
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
);
