import { ApiError } from "#client/http.ts";
import { words } from "../words/index.ts";

/** The venue refuses in English; the phone has its own words. */
function inOwnWords(error: unknown): string {
  const say = words.current;
  const { code, retryAfterSeconds = 1 } = error instanceof ApiError ? error.problem : { code: "unreachable" };
  if (code === "too_many_attempts")
    return say.tryAgainIn(
      retryAfterSeconds < 120
        ? say.seconds(retryAfterSeconds)
        : say.minutes(Math.ceil(retryAfterSeconds / 60)),
    );
  const sentences: Record<string, string | undefined> = {
    wrong_pin: say.wrongPin,
    locked_out: say.lockedOut,
    too_many_name_changes: say.tooManyChanges,
    too_many_privacy_requests: say.askedOften,
    event_cancelled: say.eventCancelled,
    event_over: say.tooLate,
    registration_closed: say.tooLate,
    already_entered: say.boughtIn,
    player_barred: say.cannotReserve,
    no_names: say.cannotReserve,
    too_many_reservations: say.tooManyReservations,
    too_many_changes: say.tooManyReservations,
    invalid_request: say.checkInput,
  };
  return sentences[code] ?? say.noAnswer;
}

interface Submit {
  readonly isBusy: boolean;
  readonly fault: string | null;
  submit: (event: SubmitEvent) => Promise<void>;
}

export function createSubmit(send: () => Promise<void>): Submit {
  let isBusy = $state(false);
  let error = $state.raw<unknown>(null);
  return {
    get isBusy() {
      return isBusy;
    },
    get fault() {
      return error === null ? null : inOwnWords(error);
    },
    async submit(event) {
      event.preventDefault();
      if (isBusy) return;
      [isBusy, error] = [true, null];
      await send().catch((cause: unknown) => (error = cause));
      isBusy = false;
    },
  };
}
