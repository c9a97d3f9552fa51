import "reflect-metadata";
import { createPrivateKey, randomBytes, webcrypto } from "node:crypto";
import { isIP } from "node:net";
import { AsnConvert } from "@peculiar/asn1-schema";
import * as asn from "@peculiar/asn1-x509";
import * as x509 from "@peculiar/x509";
import { newKeys, P256, pemOf } from "#leaf/platform/signing-keys.ts";
import type { Authority, Credentials } from "../tables.ts";
import { DOMAIN, RANGES } from "./scope.ts";

const DAY_MS = 86_400_000;
/** Fixed, so that what devices install owes nothing to the box's clock. */
const AUTHORITY_DATES = { notBefore: new Date("2020-01-01Z"), notAfter: new Date("2069-12-31Z") };
/** Apple's devices refuse more than 825 days in all. The days before allow for a box whose clock is fast. */
const [DAYS_BEFORE, DAYS_AFTER] = [60, 760];

const nameOf = (commonName: string): x509.Name =>
  new x509.Name([{ O: ["Felt"] }, { CN: [{ utf8String: commonName }] }]);

function constraints(): x509.Extension {
  const bases = [{ dNSName: DOMAIN }, ...RANGES.map((iPAddress) => ({ iPAddress }))];
  const permittedSubtrees = new asn.GeneralSubtrees(
    bases.map((base) => new asn.GeneralSubtree({ base: new asn.GeneralName(base) })),
  );
  const value = AsnConvert.serialize(new asn.NameConstraints({ permittedSubtrees }));
  return new x509.Extension(asn.id_ce_nameConstraints, true, value);
}

const asAuthority = (depth: number): x509.Extension[] => [
  new x509.BasicConstraintsExtension(true, depth, true),
  new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
  constraints(),
];

interface Signer {
  name: x509.Name;
  publicKey: webcrypto.CryptoKey | x509.PublicKey;
  privateKey: webcrypto.CryptoKey;
}

async function sign(
  subject: Signer,
  by: Signer,
  dates: typeof AUTHORITY_DATES,
  extensions: x509.Extension[],
): Promise<string> {
  const certificate = await x509.X509CertificateGenerator.create({
    ...dates,
    subject: subject.name,
    issuer: by.name,
    publicKey: subject.publicKey,
    signingKey: by.privateKey,
    signingAlgorithm: P256,
    extensions: [
      ...extensions,
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      await x509.SubjectKeyIdentifierExtension.create(subject.publicKey),
      await x509.AuthorityKeyIdentifierExtension.create(by.publicKey),
    ],
  });
  return `${certificate.toString("pem")}\n`;
}

/**
 * Some devices ignore the limits written in a root, but none ignores those of an issuer below it. So the root signs
 * one limited issuer, and its own key is dropped.
 */
export async function makeAuthority(venueName: string): Promise<Authority> {
  // A name holds 64 characters. The mark tells two authorities of one venue apart.
  const name = `${Array.from(venueName).slice(0, 40).join("")} ${randomBytes(2).toString("hex").toUpperCase()}`;
  const root = { name: nameOf(name), ...(await newKeys()) };
  const issuer = { name: nameOf(`${name} issuer`), ...(await newKeys()) };
  return {
    root: await sign(root, root, AUTHORITY_DATES, asAuthority(1)),
    issuer: await sign(issuer, root, AUTHORITY_DATES, asAuthority(0)),
    issuerKey: pemOf(issuer.privateKey),
  };
}

export async function issue(authority: Authority, hosts: string[], nowMs: number): Promise<Credentials> {
  const { subjectName, publicKey } = new x509.X509Certificate(authority.issuer);
  const der = createPrivateKey(authority.issuerKey).export({ type: "pkcs8", format: "der" });
  const privateKey = await webcrypto.subtle.importKey("pkcs8", der, P256, false, ["sign"]);
  // Some checkers hold a common name to the authority's limits, as if it were a host.
  const server = { name: nameOf(`felt.${DOMAIN}`), ...(await newKeys()) };
  const dates = {
    notBefore: new Date(nowMs - DAYS_BEFORE * DAY_MS),
    notAfter: new Date(nowMs + DAYS_AFTER * DAY_MS),
  };
  const cert = await sign(server, { name: subjectName, publicKey, privateKey }, dates, [
    new x509.BasicConstraintsExtension(false, undefined, true),
    new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
    new x509.SubjectAlternativeNameExtension(
      hosts.map((value) => ({ type: isIP(value) ? "ip" : "dns", value })),
    ),
  ]);
  return { cert: cert + authority.issuer, key: pemOf(server.privateKey) };
}
