import { fetchMessages, messagesIn, type Messages } from "#client/messages/index.ts";
import { language } from "../words/language.svelte.ts";

let arrivals = $state(0);

$effect.root(() => {
  $effect(() => {
    fetchMessages(language.current).then(
      () => arrivals++,
      () => undefined,
    );
  });
});

/** The words that a phone shares with the TVs. They are English while a translation cannot be fetched. */
export const messages = {
  get current(): Messages {
    void arrivals;
    return messagesIn(language.current);
  },
};
