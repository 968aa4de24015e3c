fn main() {
    // The manual is built into the program, and the compiler alone would not notice a new page.
    println!("cargo::rerun-if-changed=docs");
}
