import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Settings } from '../../app/settings.js';

const SELF = "'self'";
const NONE = "'none'";

/** Keeps other sites from writing with a visitor's cookie, and anything but Daybook's own scripts out of its pages. */
export function installBrowserSecurity(app: NestFastifyApplication, { publicUrl }: Settings): void {
  // A table's phones use plain HTTP, where these headers do harm or draw warnings.
  const overHttps = publicUrl?.startsWith('https:') ?? false;
  app.useSecurityHeaders({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        styleSrc: [SELF, "'unsafe-inline'"],
        imgSrc: [SELF, 'data:'],
        objectSrc: [NONE],
        baseUri: [NONE],
        formAction: [SELF],
        frameAncestors: [NONE],
      },
    },
    strictTransportSecurity: overHttps && { includeSubDomains: false },
    crossOriginOpenerPolicy: overHttps,
    originAgentCluster: overHttps,
    // With no referrer, some browsers also hide the origin of Daybook's own writes.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
  });
  app.enableCsrfProtection({ trustedOrigins: publicUrl ? [publicUrl] : [] });
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', (_request, reply, done) => {
      reply.header('cache-control', 'no-store');
      done();
    });
}
