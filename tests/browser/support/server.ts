// Servers on the loopback interface, each on a free port.

import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface Server {
  /** Its address, ending in a slash. */
  url: string;
  close(): Promise<void>;
}

/** Answers every request with `listener`. */
export async function serve(listener: RequestListener): Promise<Server> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Serves a folder under a sub-path and nothing outside it, as a plain static host would. */
export async function serveFolder(folder: string, subPath = "news/tidings/"): Promise<Server> {
  const files = sirv(folder, { dev: true, etag: true });
  const server = await serve((request, response) => {
    if (request.url?.startsWith(`/${subPath}`)) {
      request.url = request.url.slice(subPath.length);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  return { ...server, url: server.url + subPath };
}
