fn main() {
    // The manual is built into the program, and the compiler alone would not notice a new page.
    println!("cargo::rerun-if-changed=docs");

    // Windows gives the first thread 1 or 2 MB of stack, where Linux and macOS give 8.
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|tools| tools == "msvc");
        println!("cargo::rustc-link-arg-bins={}{}", if is_msvc { "/STACK:" } else { "-Wl,--stack," }, 8 << 20);
    }
}
