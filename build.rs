//! Builds the browser half, and embeds it with the CSS and `public/`, hashed and compressed.

fn main() {
    // The browser half runs this script too, and embeds nothing.
    #[cfg(feature = "ssr")]
    if let Err(error) = assets::build() {
        // After `cargo::error`, Cargo would not show what the compiler said of the browser half.
        eprintln!("error: {error}");
        std::process::exit(1);
    }
}

#[cfg(feature = "ssr")]
mod assets {
    use std::{
        env,
        error::Error,
        fs,
        io::Write,
        path::{Path, PathBuf},
        process::Command,
    };

    use sha2::{Digest, Sha256};

    type Result<T> = std::result::Result<T, Box<dyn Error>>;

    const WASM_TARGET: &str = "wasm32-unknown-unknown";

    struct Bundle {
        folder: PathBuf,
        is_release: bool,
        /// Rust source for `server/assets.rs`.
        entries: Vec<String>,
    }

    pub fn build() -> Result<()> {
        let folder = PathBuf::from(env::var("OUT_DIR")?);
        let is_release = env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
        let mut bundle = Bundle { folder, is_release, entries: Vec::new() };

        let stylesheets: Vec<_> = files_in("style")?.iter().map(fs::read).collect::<std::io::Result<_>>()?;
        bundle.add("redboard.css", &stylesheets.concat())?;
        for file in files_in("public")? {
            bundle.add(&file.file_name().unwrap_or_default().to_string_lossy(), &fs::read(&file)?)?;
        }
        println!("cargo::rerun-if-env-changed=REDBOARD_SKIP_WASM");
        if env::var_os("REDBOARD_SKIP_WASM").or_else(|| env::var_os("CLIPPY_ARGS")).is_none() {
            let (script, wasm) = bind(&compile_wasm(&bundle)?)?;
            let wasm_url = bundle.add("redboard.wasm", &wasm)?;
            bundle.add("redboard.js", format!("{script}\n{}\n", starter(&wasm_url)).as_bytes())?;
        }
        Ok(fs::write(bundle.folder.join("assets.rs"), format!("&[{}]", bundle.entries.join(",")))?)
    }

    /// Only with these options does WebKit use what the page has preloaded. If the download fails, the page stays plain.
    fn starter(wasm_url: &str) -> String {
        let download = format!("fetch('{wasm_url}', {{ mode: 'no-cors', credentials: 'include' }})");
        format!("{download}.then((wasm) => __wbg_init({{ module_or_path: wasm }}), () => {{}});")
    }

    /// In order of name, which for CSS is the order of the cascade.
    fn files_in(folder: &str) -> Result<Vec<PathBuf>> {
        println!("cargo::rerun-if-changed={folder}");
        let mut files: Vec<_> = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        files.retain(|file| file.file_name().is_some_and(|name| !name.to_string_lossy().starts_with('.')));
        files.sort();
        Ok(files)
    }

    fn compile_wasm(bundle: &Bundle) -> Result<PathBuf> {
        for source in ["Cargo.lock", "src/lib.rs", "src/api", "src/domain", "src/i18n", "src/pages", "src/ui"] {
            println!("cargo::rerun-if-changed={source}");
        }
        let libraries =
            Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", WASM_TARGET]).output()?;
        if !Path::new(String::from_utf8(libraries.stdout)?.trim()).is_dir() {
            return Err(format!("Rust's {WASM_TARGET} target is missing: run `rustup target add {WASM_TARGET}`").into());
        }

        // The outer build has its target folder locked. This one sits beside its profiles, so that it
        // outlives `OUT_DIR`, which is `target/PROFILE/build/PACKAGE/HASH/out`.
        let target = bundle.folder.ancestors().nth(5).ok_or("OUT_DIR is not in a target folder")?.join("browser");
        let profile = if bundle.is_release { "wasm-release" } else { "wasm-dev" };
        let mut cargo = Command::new(env::var("CARGO")?);
        cargo.args(["rustc", "--quiet", "--lib", "--crate-type=cdylib", "--no-default-features", "--features=hydrate"]);
        cargo.args(["--target", WASM_TARGET, "--profile", profile, "--target-dir"]).arg(&target);
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_FEATURE_") || text.starts_with("CARGO_CFG_") || text.ends_with("RUSTFLAGS") {
                cargo.env_remove(&name);
            }
        }
        if bundle.is_release {
            // The browser hashes only to check a draw, so it takes the small SHA-256 and not the fast one.
            cargo.env("RUSTFLAGS", r#"--cfg=sha2_backend_soft="compact""#);
        }
        if !cargo.status()?.success() {
            return Err("the browser half did not compile".into());
        }
        Ok(target.join(WASM_TARGET).join(profile).join("redboard.wasm"))
    }

    /// The script that loads the WASM, and the WASM as that script expects it.
    fn bind(compiled: &Path) -> Result<(String, Vec<u8>)> {
        let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
        bindgen.input_path(compiled).web(true)?.typescript(false).remove_name_section(true);
        let mut output = bindgen.remove_producers_section(true).generate_output()?;
        Ok((output.js().to_owned(), output.wasm_mut().emit_wasm()))
    }

    impl Bundle {
        /// Returns the file's address.
        fn add(&mut self, name: &str, plain: &[u8]) -> Result<String> {
            let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
            let content_type = match extension {
                "css" => "text/css; charset=utf-8",
                "js" => "text/javascript; charset=utf-8",
                "png" => "image/png",
                "svg" => "image/svg+xml",
                "wasm" => "application/wasm",
                _ => return Err(format!("build.rs knows no content type for {name}").into()),
            };
            let url = format!("/assets/{stem}-{}.{extension}", hex::encode(&Sha256::digest(plain)[..8]));
            let [plain_file, gzip_file, brotli_file] =
                ["", ".gz", ".br"].map(|suffix| self.folder.join([name, suffix].concat()));
            if fs::read(&plain_file).ok().as_deref() != Some(plain) {
                fs::write(&gzip_file, self.gzip(plain)?)?;
                fs::write(&brotli_file, self.brotli(plain)?)?;
                fs::write(&plain_file, plain)?;
            }
            self.entries.push(format!(
                "Asset {{ name: {name:?}, url: {url:?}, content_type: {content_type:?}, plain: include_bytes!({plain_file:?}), \
                 gzip: include_bytes!({gzip_file:?}), brotli: include_bytes!({brotli_file:?}) }}"
            ));
            Ok(url)
        }

        fn gzip(&self, plain: &[u8]) -> Result<Vec<u8>> {
            let level = flate2::Compression::new(if self.is_release { 9 } else { 0 });
            let mut encoder = flate2::write::GzEncoder::new(Vec::new(), level);
            encoder.write_all(plain)?;
            Ok(encoder.finish()?)
        }

        fn brotli(&self, mut plain: &[u8]) -> Result<Vec<u8>> {
            let quality = if self.is_release { 11 } else { 0 };
            let mut compressed = Vec::new();
            let settings = brotli::enc::BrotliEncoderParams { quality, ..Default::default() };
            brotli::BrotliCompress(&mut plain, &mut compressed, &settings)?;
            Ok(compressed)
        }
    }
}
