export { default as Chip } from "./chips/Chip.svelte";
export { default as ChipSetFields } from "./chips/ChipSetFields.svelte";
export { default as StackMakeUp } from "./chips/StackMakeUp.svelte";
export { default as FormatFields } from "./format/FormatFields.svelte";
export { hasRounds, isPlayedStraight, roundsInWords } from "./format/kinds.ts";
export { default as OptionsFields } from "./options/OptionsFields.svelte";
export { default as BuyInFields } from "./sales/BuyInFields.svelte";
export { default as PriceFields } from "./sales/PriceFields.svelte";
export type {
  DenominationValue,
  FormatLocks,
  FormatValue,
  OptionsValue,
  PriceValue,
  SalesValue,
} from "./values.ts";
export { default as CountsOnlySwitch } from "./options/CountsOnlySwitch.svelte";
