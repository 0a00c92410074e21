import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { expect } from "@playwright/test";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export const untilListening = (port: number) =>
  expect(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  }).toPass({ timeout: 20_000 });
