import type { PersonView } from "#contract/core/people.ts";
import type { NameChoice } from "#domain/players/public-name.ts";
import { person, resource } from "#core-web/platform/index.ts";
import type { Option } from "#web/ui/index.ts";

export const { api } = person;

export const NAME_OPTIONS: Option<NameChoice>[] = [
  { value: "full", label: "My full name" },
  { value: "short", label: "First name and initial" },
  { value: "nickname", label: "My nickname" },
  { value: "hidden", label: "No name" },
];

/** The address of their own photo, which needs their token. */
export function ownPhoto(profile: () => PersonView): { readonly url: string | null } {
  const photoId = $derived(profile().photoId);
  const photo = resource(async () => (photoId === null ? null : api.download("GET /me/photo")));
  let url = $state<string | null>(null);
  $effect(() => {
    const made = (url = photo.data ? URL.createObjectURL(photo.data) : null);
    return () => URL.revokeObjectURL(made ?? "");
  });
  return {
    get url() {
      return url;
    },
  };
}
