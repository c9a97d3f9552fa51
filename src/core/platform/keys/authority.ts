import "reflect-metadata";
import { createPrivateKey, createPublicKey, KeyObject, webcrypto } from "node:crypto";
import * as x509 from "@peculiar/x509";
import { newKeys, P256, pemOf } from "#leaf/platform/signing-keys.ts";

/** A certificate and its private key, as PEM. */
export interface Identity {
  cert: string;
  key: string;
}

/** A box with no battery may think that it is years ago. */
const LONG_AGO = new Date("2020-01-01Z");
const FAR_AHEAD = new Date("2069-12-31Z");

const nameOf = (commonName: string): x509.Name => new x509.Name([{ O: ["Felt"] }, { CN: [commonName] }]);

export async function makeAuthority(): Promise<Identity> {
  const keys = await newKeys();
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    ...{ name: nameOf("Felt Core"), keys, signingAlgorithm: P256, notBefore: LONG_AGO, notAfter: FAR_AHEAD },
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  return { cert: `${certificate.toString("pem")}\n`, key: pemOf(keys.privateKey) };
}

/** A client's certificate cannot pass for a server's, so no venue can stand in for Core. */
export async function certify(
  authority: Identity,
  { name, use, notAfter = FAR_AHEAD }: { name: string; use: "serverAuth" | "clientAuth"; notAfter?: Date },
  publicKey: KeyObject,
): Promise<string> {
  const issuer = new x509.X509Certificate(authority.cert);
  const der = createPrivateKey(authority.key).export({ type: "pkcs8", format: "der" });
  const certificate = await x509.X509CertificateGenerator.create({
    ...{ subject: nameOf(name), issuer: issuer.subjectName, notBefore: LONG_AGO, notAfter },
    publicKey: new x509.PublicKey(publicKey.export({ type: "spki", format: "der" })),
    signingKey: await webcrypto.subtle.importKey("pkcs8", der, P256, false, ["sign"]),
    signingAlgorithm: P256,
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage[use]]),
      await x509.AuthorityKeyIdentifierExtension.create(issuer.publicKey),
      ...(use === "serverAuth"
        ? [new x509.SubjectAlternativeNameExtension([{ type: "dns", value: name }])]
        : []),
    ],
  });
  return `${certificate.toString("pem")}\n`;
}

export async function makeIdentity(
  authority: Identity,
  subject: Parameters<typeof certify>[1],
): Promise<Identity> {
  const key = pemOf((await newKeys()).privateKey);
  return { cert: await certify(authority, subject, createPublicKey(key)), key };
}
