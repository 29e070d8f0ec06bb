fn main() -> std::process::ExitCode {
    hitframe::cli::main()
}
