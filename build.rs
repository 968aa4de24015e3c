fn main() {
    // The manual is built into the program, and the compiler alone would not notice a new page.
    println!("cargo::rerun-if-changed=docs");

    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        // Windows gives the first thread 1 or 2 MB of stack, where Linux and macOS give 8.
        // With sections on whole pages, Wine maps the program and need not copy it at each start.
        let is_msvc = std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|tools| tools == "msvc");
        let flag = if is_msvc { "/STACK:8388608" } else { "-Wl,--stack,8388608,--file-alignment,4096" };
        println!("cargo::rustc-link-arg-bins={flag}");
    }
}
