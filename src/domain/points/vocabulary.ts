import { createVocabulary } from "../formula/vocabulary.ts";
import { clockVariables } from "./clock-variables.ts";
import { fieldVariables } from "./field-variables.ts";
import { playerVariables } from "./player-variables.ts";
import { priceFunctions, priceVariables } from "./price-variables.ts";
import type { Scope } from "./scope.ts";

/** Under the headings of the editor's list. */
export const POINTS_VARIABLES = {
  "The player": playerVariables,
  "The field": fieldVariables,
  Prices: priceVariables,
  "The clock": clockVariables,
};

/** What a formula for one player's points on one night may name. */
export const pointsVocabulary = createVocabulary<Scope>(
  Object.values(POINTS_VARIABLES).flat(),
  priceFunctions,
);
