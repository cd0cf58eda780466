import js from "@eslint/js";
import globals from "globals";

// What the browser tests put on `window` for each other.
const TEST_GLOBALS = ["posted", "sentMoves", "showings", "skipTime", "stopTime"];

export default [
  { ignores: ["**/vendor/", ".venv/", "build/"] },
  js.configs.recommended,
  {
    files: ["webapp/static/**/*.js"],
    languageOptions: { globals: { ...globals.browser, Idiomorph: "readonly", opening: "readonly" } },
    // A line does one thing.
    rules: {
      complexity: ["error", 16],
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-return-assign": ["error", "always"],
      "no-sequences": "error",
      "no-unused-expressions": "error",
      "no-void": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["tests/**/*.js"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(TEST_GLOBALS.map((name) => [name, "readonly"])) },
    },
  },
];
