import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/omaha/server/static",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
  },
  // The Fluent files live with the Python package, which reads them too.
  server: { fs: { allow: [".."] } },
});
