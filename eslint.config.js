import js from "@eslint/js";
import globals from "globals";

const asMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-restricted-properties": [
        "error",
        ...asMarkup.map((property) => ({ property, message: "People's text stays text." })),
      ],
    },
  },
];
