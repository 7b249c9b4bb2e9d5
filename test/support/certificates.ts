import { createCA, createCert } from 'mkcert';

/** A certificate authority that lasts a day. Certificates and keys are PEM. */
export async function newAuthority() {
  const ca = await createCA({ organization: 'Test', countryCode: 'NO', state: 'Test', locality: 'Test', validity: 1 });
  return { cert: ca.cert, certify: (...domains) => createCert({ ca, domains, validity: 1 }) };
}
