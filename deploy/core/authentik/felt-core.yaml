# Lets the group felt-admins sign on to Core, with a second factor. docs/running-core.md says how to apply it.
version: 1
metadata:
  name: Felt - Core
  labels:
    # It needs your own address, so Authentik must not apply it by itself.
    blueprints.goauthentik.io/instantiate: "false"
context:
  url: https://core.example.com
entries:
  - id: admins
    model: authentik_core.group
    identifiers: { name: felt-admins }

  # A flow of its own, as Authentik's default lets in whoever has set up no second factor.
  - id: flow
    model: authentik_flows.flow
    identifiers: { slug: felt-second-factor }
    attrs: { name: Felt, title: Sign on to Felt, designation: authentication, authentication: none }
  - id: second-factor
    model: authentik_stages_authenticator_validate.authenticatorvalidatestage
    identifiers: { name: felt-second-factor }
    attrs:
      device_classes: [totp, webauthn, static]
      not_configured_action: configure
      configuration_stages:
        - !Find [
            authentik_stages_authenticator_totp.authenticatortotpstage,
            [name, default-authenticator-totp-setup],
          ]
  - model: authentik_flows.flowstagebinding
    identifiers:
      target: !KeyOf flow
      order: 10
      stage:
        !Find [
          authentik_stages_identification.identificationstage,
          [name, default-authentication-identification],
        ]
  - model: authentik_flows.flowstagebinding
    identifiers:
      target: !KeyOf flow
      order: 20
      stage: !Find [authentik_stages_password.passwordstage, [name, default-authentication-password]]
  - model: authentik_flows.flowstagebinding
    identifiers:
      target: !KeyOf flow
      order: 30
      stage: !KeyOf second-factor
  - model: authentik_flows.flowstagebinding
    identifiers:
      target: !KeyOf flow
      order: 40
      stage: !Find [authentik_stages_user_login.userloginstage, [name, default-authentication-login]]

  # Authentik makes the client secret.
  - id: provider
    model: authentik_providers_oauth2.oauth2provider
    identifiers: { name: felt-core }
    attrs:
      client_id: felt-core
      client_type: confidential
      grant_types: [authorization_code]
      redirect_uris:
        - { matching_mode: strict, url: !Format ["%s/admin/signed-on", !Context url] }
      authentication_flow: !KeyOf flow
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
        # This one carries the groups.
        - !Find [
            authentik_providers_oauth2.scopemapping,
            [managed, goauthentik.io/providers/oauth2/scope-profile],
          ]
  - id: application
    model: authentik_core.application
    identifiers: { slug: felt-core }
    attrs:
      name: Felt Core
      provider: !KeyOf provider
      meta_launch_url: !Format ["%s/admin", !Context url]
  - model: authentik_policies.policybinding
    identifiers: { target: !KeyOf application, group: !KeyOf admins, order: 10 }
