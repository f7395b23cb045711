import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["**/test-results", "**/eslint.config.js"] },
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  {
    languageOptions: {
      parserOptions: { project: "tsconfig*.json", tsconfigRootDir: import.meta.dirname },
    },
    // tsc knows each file's globals, and checks them.
    rules: { "no-undef": "off" },
  },
);
