// What reads Redboard's output away from the browser: a phone's camera, and a spreadsheet program.

import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import type { Download } from "@playwright/test";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

// It would otherwise fetch its WASM from the internet.
const decoder = await readFile(new URL(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm")));
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(decoder).buffer } });

/** The text of each QR code in a screenshot. */
export async function scan(screenshot: Buffer): Promise<string[]> {
  const found = await readBarcodes(new Uint8Array(screenshot), { formats: ["QRCode"] });
  return found.map((code) => code.text);
}

// Tab-separated UTF-8 with the cells as they are shown, and one file for each sheet.
const AS_SHOWN = "csv:Text - txt - csv (StarCalc):9,34,76,1,,0,false,true,true,false,false,-1";

/** The rows of each sheet, by its name, as LibreOffice shows them. */
export async function openWorkbook(download: Download): Promise<Record<string, string[][]>> {
  const folder = await mkdtemp(join(tmpdir(), "redboard-workbook-"));
  try {
    await download.saveAs(join(folder, "book.xlsx"));
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
    await promisify(execFile)("soffice", [profile, "--headless", "--convert-to", AS_SHOWN, "book.xlsx"], {
      cwd: folder,
      env: { ...process.env, LC_ALL: "C.UTF-8" },
    });
    const sheets: Record<string, string[][]> = {};
    for (const file of await readdir(folder)) {
      const name = file.match(/^book-(.+)\.csv$/)?.[1];
      if (!name) continue;
      const lines = (await readFile(join(folder, file), "utf8")).trimEnd().split("\n");
      sheets[name] = lines.map((line) => line.split("\t"));
    }
    return sheets;
  } finally {
    await rm(folder, { recursive: true });
  }
}
