# One venue's staff. Apply it once for each venue, with its own context; docs/running-core.md says how.
version: 1
metadata:
  name: Felt - Venue
  labels:
    blueprints.goauthentik.io/instantiate: "false"
context:
  slug: anchor
  name: The Anchor
  url: https://anchor.venues.example.com
  # Where staff open Felt in the room.
  room_url: http://felt.local
entries:
  - id: admin
    model: authentik_core.group
    identifiers: { name: !Format ["felt-venue-%s-admin", !Context slug] }
  - id: floor
    model: authentik_core.group
    identifiers: { name: !Format ["felt-venue-%s-floor", !Context slug] }
  - id: cashier
    model: authentik_core.group
    identifiers: { name: !Format ["felt-venue-%s-cashier", !Context slug] }
  - id: viewer
    model: authentik_core.group
    identifiers: { name: !Format ["felt-venue-%s-viewer", !Context slug] }

  # Felt gets this venue's groups and no others, so no venue learns where else someone works.
  - id: profile
    model: authentik_providers_oauth2.scopemapping
    identifiers: { name: !Format ["felt-venue-%s", !Context slug] }
    attrs:
      scope_name: profile
      description: Your name and your role
      expression: !Format
        - |
          own = ["felt-venue-%s-" + role for role in ("admin", "floor", "cashier", "viewer")]
          return {
              "name": request.user.name,
              "preferred_username": request.user.username,
              "groups": [name for name in own if ak_is_group_member(request.user, name=name)],
          }
        - !Context slug

  # Authentik makes the client secret.
  - id: provider
    model: authentik_providers_oauth2.oauth2provider
    identifiers: { name: !Format ["felt-venue-%s", !Context slug] }
    attrs:
      client_id: !Format ["felt-venue-%s", !Context slug]
      client_type: confidential
      grant_types: [authorization_code]
      redirect_uris:
        - { matching_mode: strict, url: !Format ["%s/signed-on", !Context url] }
        - { matching_mode: strict, url: !Format ["%s/signed-on", !Context room_url] }
      authorization_flow:
        !Find [authentik_flows.flow, [slug, default-provider-authorization-implicit-consent]]
      invalidation_flow: !Find [authentik_flows.flow, [slug, default-provider-invalidation-flow]]
      # Without one it signs with the client secret, which Felt refuses.
      signing_key: !Find [authentik_crypto.certificatekeypair, [name, authentik Self-signed Certificate]]
      include_claims_in_id_token: true
      property_mappings:
        - !Find [
            authentik_providers_oauth2.scopemapping,
            [managed, goauthentik.io/providers/oauth2/scope-openid],
          ]
        - !KeyOf profile
  - id: application
    model: authentik_core.application
    identifiers: { slug: !Format ["felt-venue-%s", !Context slug] }
    attrs:
      name: !Context name
      provider: !KeyOf provider
      meta_launch_url: !Context url
      policy_engine_mode: any
  - model: authentik_policies.policybinding
    identifiers: { target: !KeyOf application, group: !KeyOf admin, order: 10 }
  - model: authentik_policies.policybinding
    identifiers: { target: !KeyOf application, group: !KeyOf floor, order: 20 }
  - model: authentik_policies.policybinding
    identifiers: { target: !KeyOf application, group: !KeyOf cashier, order: 30 }
  - model: authentik_policies.policybinding
    identifiers: { target: !KeyOf application, group: !KeyOf viewer, order: 40 }
