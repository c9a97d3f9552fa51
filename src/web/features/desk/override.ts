import { ApiError } from "#client/http.ts";
import { can } from "#web/platform/index.ts";
import { sheets } from "#web/ui/index.ts";
import OverrideSheet from "./OverrideSheet.svelte";

/** Makes a sale. Where a limit of the house refuses it, an admin is asked for a reason and it is sent again. */
export async function offeringOverride(
  sell: (override?: { reason: string }) => Promise<void>,
): Promise<void> {
  try {
    await sell();
  } catch (error) {
    if (!(error instanceof ApiError && error.problem.canOverride && can("admin"))) throw error;
    sheets.open(OverrideSheet, { refusal: error.message, sell });
  }
}
