# Debian and not Alpine: the KurrentDB client's native part fails on arm64 musl.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
# Installing also builds dist.
RUN npm ci && npm prune --omit=dev --ignore-scripts && chmod +x dist/cli/main.js

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/LICENSE /app/OPEN-GAME-LICENSE.md ./
COPY --from=build /app/examples examples
COPY --from=build /app/templates templates
COPY --from=build /app/dist dist
RUN ln -s /app/dist/cli/main.js /usr/local/bin/daybook && install -d -o node -g node -m 700 /data

USER node
ENV NODE_ENV=production DAYBOOK_STORE=/data/daybook.db
VOLUME /data
EXPOSE 4280
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4280/api/health').then((answer) => process.exit(answer.ok ? 0 : 1))"]
CMD ["node", "dist/cli/main.js", "serve", "--host", "0.0.0.0", "--port", "4280"]
